// UnrealHeaderTool would write this file. The engine stand-in needs nothing from it.
#pragma once
