// A binding API shaped unlike the stand-in's: an overload for each kind of
// callable, strings by value, default arguments, and few bodies.
#pragma once

#include "CoreMinimal.h"

class asCObjectType;
class asIScriptGeneric;

class FBindString {
public:
  FBindString(const char *Text);
  FBindString(const FString &Text);
  FBindString(const FBindString &Other);
  ~FBindString();
};

struct FBindFlags {};
struct FBindParams {
  int32 Flags = 0;
};

template <typename T> struct TPlainFunction;
template <typename R, typename L, typename... A>
struct TPlainFunction<R (L::*)(A...) const> {
  using Type = R (*)(A...);
};

struct FASBindFunctionPointers {
  template <auto Pointer, typename T> static FASBindFunctionPointers GetThunk(T);
  ~FASBindFunctionPointers();
};

class FAngelscriptBinds {
public:
  enum EOrder { Early = -100, Normal = 0, Late = 100 };

  struct FBind {
    FBind(int32 Order, TFunction<void()> Run);
    FBind(EOrder Order, TFunction<void()> Run);
    explicit FBind(TFunction<void()> Run);
  };

  struct FNamespace {
    explicit FNamespace(FBindString Name);
    ~FNamespace();
  };

  ~FAngelscriptBinds();

  template <typename T>
  static FAngelscriptBinds ValueClass(FBindString Name, FBindFlags Flags = {});
  static FAngelscriptBinds ExistingClass(FBindString Name);

  template <typename R, typename C, typename... A>
  FAngelscriptBinds &Method(FBindString Text, R (C::*Member)(A...),
                            const char *Name = nullptr, bool Trivial = false);
  template <typename R, typename C, typename... A>
  FAngelscriptBinds &Method(FBindString Text, R (C::*Member)(A...) const,
                            const char *Name = nullptr, bool Trivial = false);
  template <typename R, typename... A>
  FAngelscriptBinds &Method(FBindString Text, R (*Function)(A...),
                            FBindParams Params = {}, void *UserData = nullptr);
  template <typename L, typename = decltype(&L::operator())>
  FAngelscriptBinds &Method(FBindString Text, const L &Lambda,
                            void *UserData = nullptr) {
    using Plain = typename TPlainFunction<decltype(&L::operator())>::Type;
    return Method(Text, (Plain)Lambda, FBindParams(), UserData);
  }
  FAngelscriptBinds &Method(FBindString Text, FASBindFunctionPointers Thunk,
                            const char *Name = nullptr);

  template <typename L> void Constructor(FBindString Text, L &&Callable) {}
  template <typename L>
  static int32 BindGlobalFunction(FBindString Text, L Callable,
                                  void *UserData = nullptr);

  template <typename T, typename C>
  void Property(FBindString Text, T C::*Member, FBindParams Params = {});
  void Property(FBindString Text, SIZE_T Offset);
  static void BindGlobalVariable(FBindString Text, const void *Address);
  static void PreviousBindPassScriptObjectTypeAsFirstParam();
};

#define METHODPR(Ret, Class, Name, Args) ((Ret(Class::*) Args)(&Class::Name))
#define THUNK(Pointer) FASBindFunctionPointers::GetThunk<Pointer>(Pointer)
