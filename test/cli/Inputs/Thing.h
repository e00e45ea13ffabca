// A type to bind, with all that a bind file needs.
#pragma once

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

struct FThing {
  float Ratio;
  float get() const;
  void reset();
};
