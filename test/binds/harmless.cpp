// Habits of real bind code that do no harm, each beside its harmful neighbour.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

template <typename T> struct TVar {
  void *Variable;
  T Get() const;
};
template <typename T> struct TCell {
  T Value;
  T Get() const;
};
struct FLine {
  bool Trim();
  bool IsEmpty() const;
  FLine &Clear();
  int32 Length;
  FVector End;
};

Binds::FBind Instances([] {
  Binds::ValueClass<TVar<int32>>("FVar").Method("bool Get() const", &TVar<bool>::Get);
  Binds::ValueClass<TCell<int32>>("FCell").Method("bool Get() const", &TCell<bool>::Get);
  // CHECK: :[[@LINE-1]]:57: warning: 'Get' is bound to 'FCell', but 'Get' is a member of 'TCell<bool>', an unrelated type [bindcheck-signature-mismatch]
});

Binds::FBind Lines([] {
  auto L = Binds::ValueClass<FLine>("FLine");
  L.Method("void Trim()", &FLine::Trim);
  L.Method("void Clear()", &FLine::Clear);
  L.Constructor("void f()", [](FLine *Address) { return new (Address) FLine(); });
  L.Method("void IsEmpty() const", &FLine::IsEmpty);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'IsEmpty' is 'void' in script, but 'bool' in C++ [bindcheck-signature-mismatch]

  L.Method("void A(TArray<int>& Items)", [](FLine &, TArray<int32, FDefaultAllocator> &) {});
  L.Method("void B(TArray<int>& Items)", [](FLine &, TArray<int32, TInlineAllocator<4>> &) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'Items' is 'TArray<int>&' in script, but 'TArray<int32, TInlineAllocator<4>>&' in C++; script's containers have the default allocator [bindcheck-signature-mismatch]
  L.GenericMethod("void C(TArray<TOptional<int>> Items)", nullptr);
  // CHECK: :[[@LINE-1]]:34: warning: script containers cannot nest [bindcheck-declaration-syntax]
  L.GenericMethod("void D(TOptional<TArray<int>> Items)", nullptr);
  // CHECK: :[[@LINE-1]]:37: warning: script containers cannot nest [bindcheck-declaration-syntax]

  // An offset that names its member has that member's type.
  L.Property("int Length", __builtin_offsetof(FLine, Length));
  L.Property("float64 EndX", __builtin_offsetof(FLine, End));
  L.Property("float32 EndY", (SIZE_T) & ((FLine *)nullptr)->End.Y);
  // CHECK: :[[@LINE-1]]:15: warning: property 'EndY' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]

  // Self in the wrong place is one fault.
  L.Method("void Cut(int From, bool Trim)", [](int32, bool, FLine &) {});
  // CHECK: :[[@LINE-1]]:18: warning: the C++ function takes the self of 'Cut' last, but the engine passes it first [bindcheck-signature-mismatch]
});
