// Each row of a table is checked with its own function.
//
// RUN: %check %s

#include "AngelscriptBinds.h"
#include <initializer_list>

using B = FAngelscriptBinds;

struct FDial {
  float Low() const;
  float High() const;
  double Exact() const;
};
using FGetter = float (FDial::*)() const;
struct FRow {
  const char *Text;
  FGetter Function;
};
extern bool GEditor;
extern int32 GIndex;
void change(FRow *Rows);
#define GLOBAL(Text) B::BindGlobalGenericFunction(Text, nullptr)

static const FRow Rows[] = {
    {"float32 A() const", &FDial::Low},
    {"float64 B() const", &FDial::High},
    // CHECK: :[[@LINE-1]]:7: warning: the result of 'B' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
    {"float32 C() const", (FGetter)&FDial::Exact},
    // CHECK: :[[@LINE-1]]:27: warning: the cast makes 'Exact' return 'float', but it returns 'double' [bindcheck-method-cast]
};

const B::FBind Tables([] {
  auto Dial = B::ValueClass<FDial>("FDial");
  for (const auto &[Text, Function] : Rows)
    Dial.Method(Text, Function);

  static const char *Names[] = {"D", "E", "D"};
  // CHECK: :[[@LINE-1]]:44: warning: 'D' of 'FDial' is registered twice with the same parameters [bindcheck-duplicate-bind]
  for (SIZE_T I = 0; I < sizeof(Names) / sizeof(*Names); ++I)
    Dial.Method(FString::Printf(TEXT("float32 %hs() const"), Names[I]), &FDial::Low);

  for (const TCHAR *Script : {TEXT("float32"), TEXT("double")})
  // CHECK: :[[@LINE-1]]:54: warning: the result of 'Getdouble' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
    Dial.Method(FString::Printf(TEXT("%ls Get%ls() const"), Script, Script), &FDial::Low);

  for (int32 Index : {1, 2})
    Dial.Method(FString::Printf(TEXT("float32 F%d() const"), Index), &FDial::Low);
  Dial.Method("float32 F2() const", &FDial::Low);
  // CHECK: :[[@LINE-1]]:24: warning: 'F2' of 'FDial' is registered twice with the same parameters [bindcheck-duplicate-bind]

  TArray<FRow> Added;
  Added.Add({"float32 G() const", &FDial::Low});
  Added.Add({"int H() const", &FDial::High});
  // CHECK: :[[@LINE-1]]:15: warning: the result of 'H' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  Added.Add({"none", nullptr});
  for (const FRow &Row : Added) {
    if (!Row.Function)
      break;
    Dial.Method(Row.Text, Row.Function);
  }
});

// These rows are not known to be what they were.
const B::FBind Changed(1, [] {
  FRow Handed[] = {{"none", nullptr}};
  change(Handed);
  GLOBAL(Handed[0].Text);

  const char *Texts[] = {"none", "none"};
  Texts[GIndex] = "void I()";
  GLOBAL(Texts[0]);

  static const char *Kept[] = {"none"};
  if (GEditor)
    GLOBAL(Kept[0]);
  Kept[0] = "void J()";

  TArray<const char *> Some;
  if (GEditor)
    Some.Add("void K()");
  Some.Add("none");
  GLOBAL(Some[0]);
});
