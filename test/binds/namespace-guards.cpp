// A team's own class may open a namespace, in a constructor that is not in sight.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;
#define GLOBAL(Declaration) Binds::BindGlobalFunction(Declaration, [] {})

template <typename T> struct TOwner {
  ~TOwner();
  T *Owned;
};
struct FOwningGuard {
  explicit FOwningGuard(const char *Name);
  TOwner<Binds::FNamespace> Scope;
};
struct FPointingGuard {
  explicit FPointingGuard(const char *Name);
  ~FPointingGuard();
  Binds::FNamespace *Scope;
};
struct FTimer {
  explicit FTimer(const char *Name);
  TOwner<double> Start;
};

const Binds::FBind Guards([] {
  GLOBAL("void Reset()");
  {
    FOwningGuard Guard("Audio");
    GLOBAL("void Reset()");
  }
  {
    FPointingGuard Guard("Video");
    GLOBAL("void Reset()");
  }
  FTimer Timer("Input");
  GLOBAL("void Reset()");
  // CHECK: :[[@LINE-1]]:16: warning: 'Reset' is registered twice with the same parameters [bindcheck-duplicate-bind]
});
