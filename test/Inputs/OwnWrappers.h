// DelegateWrapper.h, with the headers that its BINDs need.
#pragma once

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"
