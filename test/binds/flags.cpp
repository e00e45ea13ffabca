// A branch that the arguments rule out holds no fault, however they reach it.
// Where they may rule it out, nothing that came with them is relied on.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using B = FAngelscriptBinds;

struct FA {
  int32 Get() const;
};
struct FB {
  int32 Get() const;
};
bool isWide(int32 Mask);
bool isValid(const char *Text);
#define GLOBAL(Text) B::BindGlobalGenericFunction(Text, nullptr)

static void byFlag(B &T, const char *Text, bool bWide) {
  if (bWide)
    T.Method(Text, &FB::Get);
  else
    T.Method(Text, &FA::Get);
}
static void handOn(B &T, const char *Text, bool bWide) { byFlag(T, Text, bWide); }
static void byMask(B &T, const char *Text, int32 Mask) { byFlag(T, Text, Mask & 2); }
static void byUnknown(B &T, int32 Mask) {
  if (isWide(Mask))
    T.Method("int Unknown() const", &FB::Get);
  else
    T.Method("bool Unknown() const", &FA::Get);
    // CHECK: :[[@LINE-1]]:15: warning: the result of 'Unknown' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
}
static void unlessEmpty(const char *Text) {
  if (Text[0] != '\0')
    GLOBAL(Text);
}
static void ifValid(const char *Text) {
  if (isValid(Text))
    GLOBAL(Text);
}
static void withConst(const char *Plain, const char *Const, bool bConst) {
  auto T = B::ExistingClass("FA");
  T.Method(bConst ? Const : Plain, &FA::Get);
  if (!bConst)
    withConst(Plain, Const, true);
}

const B::FBind Flags([] {
  B Types[] = {B::ValueClass<FA>("FA"), B::ValueClass<FB>("FB")};
  handOn(Types[0], "int A() const", false);
  handOn(Types[1], "int A() const", true);
  handOn(Types[1], "int B() const", false);
  // CHECK: :[[@LINE-1]]:25: warning: 'B' is bound to 'FB', but 'Get' is a member of 'FA', an unrelated type [bindcheck-signature-mismatch]
  byMask(Types[0], "int C() const", 1);
  byMask(Types[1], "int C() const", 3);
  byMask(Types[0], "int D() const", 2);
  // CHECK: :[[@LINE-1]]:25: warning: 'D' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
  byUnknown(Types[0], 1);
  byUnknown(Types[1], 2);

  for (int32 Pass = 0; Pass < 2; ++Pass)
    byFlag(Types[Pass], "int E() const", Pass == 1);
  for (int32 Pass = 0; Pass < 2; ++Pass)
    GLOBAL("void F()");
    // CHECK: :[[@LINE-1]]:18: warning: 'F' is registered twice with the same parameters [bindcheck-duplicate-bind]

  unlessEmpty("");
  unlessEmpty("void G(float V)");
  // CHECK: :[[@LINE-1]]:23: warning: parameter 'V' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]
  ifValid("none");
  withConst("int H()", "bool H() const", false);
  // CHECK: :[[@LINE-1]]:25: warning: the result of 'H' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
});

// A flag that the code keeps may make a helper run only once.
static bool GHasRun = false;
static void once() {
  if (!GHasRun)
    GLOBAL("void I()");
  GHasRun = true;
}
const B::FBind Once([] {
  GLOBAL("void I()");
  GHasRun = true;
  once();
});
