// Only the name, which the ports' headers use without including this file.
#pragma once

class FCoreDelegates;
