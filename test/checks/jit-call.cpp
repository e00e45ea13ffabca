// Calls by name. jit-call-constructors.cpp and jit-call-pointers.cpp have the
// others.
// RUN: %check %s -- --target=x86_64-linux-gnu
// RUN: %check %s -- --target=x86_64-pc-windows-msvc -fms-compatibility-version=19.33 -DSTANDIN_THUNKS=1
// RUN: %check %s --prefix OFF --option=checks=-bindcheck-jit-call
// RUN: %check %s --prefix OFF -- --target=arm64-apple-macosx13
#include "JitTypes.h"

using FBinds = FAngelscriptBinds;

const FBinds::FBind Arguments([] {
  auto Lock = FBinds::ExistingClass("ULock");
  // CHECK: :[[@LINE+2]]:43: warning: the static JIT passes 'bool&' to 'Pick', which takes 'bool*' [bindcheck-jit-call]
  // CHECK-NEXT: note: the editor is not affected, but once a script calls this, the C++ that is generated for a packaged game does not compile (severity: high)
  Lock.Method("void Pick(bool& bOpened)", METHOD(ULock, Pick));
  // CHECK: :[[@LINE+1]]:40: warning: the static JIT passes 'UKey*' to 'Insert', which takes 'UKey&' [bindcheck-jit-call]
  Lock.Method("void Insert(UKey Key)", METHOD(ULock, Insert));
  // CHECK: :[[@LINE+1]]:85: warning: the static JIT passes 'FPrice&' to 'operator+', which takes 'const FPrice*' [bindcheck-jit-call]
  FBinds::ExistingClass("FPrice").Method("FPrice opAdd(const FPrice& Other) const", METHOD(FPrice, operator+));
  // CHECK: :[[@LINE+1]]:43: warning: the static JIT passes 'FVector&' to 'Hold<FVector>', which takes 'TVector<double>*' [bindcheck-jit-call]
  Lock.Method("void Hold(FVector& Item)", METHOD(ULock, Hold<FVector>));

  Lock.Method("void Turn(bool& bOpened)", METHOD(ULock, Turn));
  Lock.Method("void Try(const UKey Key, const TArray<UKey>& Spares, ELatch Latch)", METHOD(ULock, Try));
  // By name, a reference may be given for a value.
  Lock.Method("void Weigh(const int& Grams)", METHOD(ULock, Weigh));
  // These are called through their addresses.
  Lock.Method("void PickByAddress(bool& bOpened)", &ULock::Pick);
  Lock.Method("void Latch(ELatch& Latch)", METHOD(ULock, Latch));
  // The last native form holds.
  Lock.Method("void PickByTurning(bool& bOpened)", METHOD(ULock, Pick));
  SCRIPT_NATIVE_METHOD(Lock, "Turn", false);
  Lock.Method("void PickAsIndex(bool& bOpened)", METHOD(ULock, Pick));
  SCRIPT_NATIVE_TARRAY_INDEX(Lock);
  // A packaged game never calls this.
  Lock.Method("void PickInEditor(bool& bOpened)", METHOD(ULock, Pick));
  FBinds::SetPreviousBindIsEditorOnly(true);
});

const FBinds::FBind Results([] {
  auto Lock = FBinds::ExistingClass("ULock");
  // CHECK: :[[@LINE+1]]:39: warning: the static JIT needs 'const FVector&' from 'FindHinge', which returns 'FVector*' [bindcheck-jit-call]
  Lock.Method("FVector& FindHinge()", METHOD(ULock, FindHinge));
  // CHECK: :[[@LINE+2]]:35: warning: the static JIT needs 'const bool&' from 'FindFlag', which returns 'bool*' [bindcheck-jit-call]
  // CHECK-NEXT: note: in a packaged game that uses the static JIT, scripts get the pointer converted to a value, and not what it points to (severity: high)
  Lock.Method("bool& FindFlag()", METHOD(ULock, FindFlag));
  // CHECK: :[[@LINE+1]]:34: warning: the static JIT needs 'ULock*' from 'GetTwin', which returns 'ULock&' [bindcheck-jit-call]
  Lock.Method("ULock GetTwin()", METHOD(ULock, GetTwin));
  // CHECK: :[[@LINE+1]]:42: warning: the static JIT needs 'ELatch' from 'GetLatch', which returns 'uint8' [bindcheck-jit-call]
  Lock.Method("ELatch GetLatch() const", METHOD(ULock, GetLatch));
  // CHECK: :[[@LINE+2]]:36: warning: the static JIT needs 'const int32&' from 'CountTurns', which returns 'uint32&' [bindcheck-jit-call]
  // CHECK-NEXT: note: in a packaged game that uses the static JIT, scripts get a reference to a copy that no longer exists (severity: high)
  Lock.Method("int& CountTurns()", METHOD(ULock, CountTurns));
  Lock.Method("uint& CountAllTurns()", METHOD(ULock, CountTurns));
});

const FBinds::FBind Overloads([] {
  auto Lock = FBinds::ExistingClass("ULock");
  // CHECK: :[[@LINE+2]]:50: warning: the static JIT calls 'ULock::Move(FVector&)' in place of 'ULock::Move(const FVector&)' [bindcheck-jit-call]
  // CHECK-NEXT: note: a packaged game that uses the static JIT runs other code than the editor (severity: high)
  Lock.Method("void Move(const FVector& Place)", METHODPR(void, ULock, Move, (const FVector &)));
  // CHECK: :[[@LINE+1]]:39: warning: the static JIT calls 'ULock::Wind(int32)' in place of 'ULock::Wind(uint32)' [bindcheck-jit-call]
  Lock.Method("void Wind(int Turns)", METHODPR(void, ULock, Wind, (uint32)));
  // CHECK: :[[@LINE+1]]:29: warning: the static JIT calls 'ULock::Jam()' in place of 'ULockBase::Jam()' [bindcheck-jit-call]
  Lock.Method("void Jam()", METHOD(ULockBase, Jam));
  // CHECK: :[[@LINE+1]]:41: warning: the static JIT cannot call 'Spin' with '(int64)', since several overloads fit [bindcheck-jit-call]
  Lock.Method("void Spin(int64 Turns)", METHODPR(void, ULock, Spin, (uint64)));

  Lock.Method("const FVector& GetPlace() const", METHODPR(const FVector &, ULock, GetPlace, () const));
  Lock.Method("void Share(const TArray<const UKey>& Keys)", METHODPR(void, ULock, Share, (const TArray<const UKey *> &)));
  Lock.Method("void Oil()", METHOD(ULockBase, Oil));
  Lock.Method("void Wind(uint Turns)", METHODPR(void, ULock, Wind, (uint32)));
});

const FBinds::FBind Self([] {
  auto Price = FBinds::ExistingClass("FPrice");
  Price.Method("int ByReference() const", FUNC(Locks::ByReference));
  Price.Method("int ByPointer() const", FUNC(Locks::ByPointer));
  Price.Method("int ByValue() const", FUNC(Locks::ByValue));
  // CHECK: :[[@LINE+1]]:39: warning: the static JIT cannot call 'Locks::Twofold' with '(FPrice&)', since several overloads fit [bindcheck-jit-call]
  Price.Method("int Twofold() const", FUNCPR(int32, Locks::Twofold, (const FPrice &)));
});

static int32 CountHere() { return 0; }
namespace {
int32 CountUnnamed() { return 0; }
} // namespace
struct FLocalHelpers {
  static int32 Count();
};
int32 CountElsewhere();

const FBinds::FBind Names([] {
  // CHECK: :[[@LINE+1]]:49: warning: the static JIT cannot call 'CountHere', since only this source file can name it [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int CountHere()", FUNC(CountHere));
  // CHECK: :[[@LINE+1]]:52: warning: the static JIT cannot call 'CountUnnamed', since only this source file can name it [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int CountUnnamed()", FUNC(CountUnnamed));
  // CHECK: :[[@LINE+1]]:52: warning: the static JIT cannot call 'FLocalHelpers::Count', since only this source file can name it [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int CountInClass()", FUNC(FLocalHelpers::Count));
  using FMath = TLockMath<int32>;
  // CHECK: :[[@LINE+1]]:53: warning: the static JIT cannot call 'FMath::Half', since 'FMath' cannot be found from the global scope of another file [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int Half(int Value)", FUNC(FMath::Half));

  FBinds::BindGlobalFunction("int HalfInFull(int Value)", FUNC(TLockMath<int32>::Half));
  FBinds::BindGlobalFunction("float64 Twice(float64 Value)", FUNC(Locks::Twice<double>));
  FBinds::BindGlobalFunction("void Describe(?& Value)", FUNC(Locks::Describe));
  FBinds::BindGlobalFunction("int CountByAnotherName()", FUNC_CUSTOMNATIVE(CountHere, Locks::Count));
  // A header that this file does not include may declare these.
  FBinds::BindGlobalFunction("int CountElsewhere()", FUNC(CountElsewhere));
  FBinds::BindGlobalFunction("int CountInHeader()", &CountHere);
  SCRIPT_NATIVE_FUNCTION_HEADER("CountInHeader", true, "Counts.h");

  auto Lock = FBinds::ExistingClass("ULock");
  Lock.Method("void Rattle()", [](ULock *) {});
  // CHECK: :[[@LINE+1]]:30: warning: the static JIT calls 'Rattle', which is not a member of 'ULock' [bindcheck-jit-call]
  SCRIPT_NATIVE_METHOD(Lock, "Rattle", false);
  FBinds::FNamespace Scope("Vault");
  FBinds::BindGlobalFunction("int Total()", &Locks::Count);
  // CHECK: :[[@LINE+1]]:26: warning: the static JIT uses the name 'Vault::Total', which C++ does not have [bindcheck-jit-call]
  SCRIPT_NATIVE_FUNCTION("Vault::Total", false);
});

namespace Locks {
const FBinds::FBind InNamespace([] {
  // CHECK: :[[@LINE+1]]:50: warning: the static JIT cannot call 'Count', since it cannot be found from the global scope of another file [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int CountLocks()", FUNC(Count));
  // CHECK: :[[@LINE+1]]:59: warning: the static JIT calls 'Clamp(int32)' in place of 'Locks::Clamp(int32)' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int ClampLocks(int Value)", FUNC(Clamp));
});
} // namespace Locks

struct FLockBinds {
  static void Bind() {
    // CHECK: :[[@LINE+1]]:51: warning: the static JIT cannot call 'ULock::CountPins', since it is not public [bindcheck-jit-call]
    FBinds::BindGlobalFunction("int CountPins()", FUNC(ULock::CountPins));
    // CHECK: :[[@LINE+1]]:66: warning: the static JIT cannot call 'GetCode', since it is not public [bindcheck-jit-call]
    FBinds::ExistingClass("ULock").Method("int GetCode() const", METHOD(ULock, GetCode));
    auto Lock = FBinds::ExistingClass("ULock");
    // CHECK: :[[@LINE+1]]:51: warning: the static JIT cannot call 'GetSize', since it is not public [bindcheck-jit-call]
    Lock.Method("const FVector& GetSize() const", METHODPR(const FVector &, ULock, GetSize, () const));
  }
};
const FBinds::FBind Friend(&FLockBinds::Bind);

const FBinds::FBind Templates([] {
  auto List = FBinds::ExistingClass("TArray<T>");
  List.Method("void SortList()", &FListOperations::Sort);
  SCRIPT_NATIVE_TEMPLATED_CALL(List, "FListOperations::Sort", false);
  List.Method("void ShuffleList()", &FListOperations::Shuffle);
  // CHECK: :[[@LINE+1]]:38: warning: the static JIT calls 'Shuffle_Template', which is not a member of 'FListOperations' [bindcheck-jit-call]
  SCRIPT_NATIVE_TEMPLATED_CALL(List, "FListOperations::Shuffle", false);
});

template <typename To> struct TStringConversion {
  const To *Get() const { return Buffer; }
  To Buffer[32];
};

const FBinds::FBind Strings([] {
  const char Local[] = "Locks::Count";
  FBinds::BindGlobalFunction("int FromLocal()", &Locks::Count);
  // CHECK: :[[@LINE+2]]:26: warning: the name of this native form is in a string that does not last [bindcheck-jit-call]
  // CHECK-NEXT: note: the static JIT keeps only a pointer to the name, and writes the C++ for a packaged game after the string is gone (severity: high)
  SCRIPT_NATIVE_FUNCTION(Local, false);
  FBinds::BindGlobalFunction("int FromTemporary()", &Locks::Count);
  // CHECK: :[[@LINE+1]]:26: warning: the name of this native form is in a string that does not last [bindcheck-jit-call]
  SCRIPT_NATIVE_FUNCTION(TStringConversion<char>().Get(), false);

  static const char Static[] = "Locks::Count";
  FBinds::BindGlobalFunction("int FromStatic()", &Locks::Count);
  SCRIPT_NATIVE_FUNCTION(Static, false);
  const char *Pointer = "Locks::Count";
  FBinds::BindGlobalFunction("int FromPointer()", &Locks::Count);
  SCRIPT_NATIVE_FUNCTION(Pointer, false);
});

// A type that is registered by hand has a C++ name only if its entry gives one.

struct FTokenType : FAngelscriptType {
  FString GetAngelscriptTypeName() const override { return TEXT("FToken"); }
  bool GetCppForm(const FAngelscriptTypeUsage &, FCppForm &Form) const override {
    Form.CppType = GetAngelscriptTypeName();
    return true;
  }
};
struct FTicketType : FAngelscriptType {
  FString GetAngelscriptTypeName() const override { return TEXT("FTicket"); }
};

const FBinds::FBind Entries([] {
  auto Token = FBinds::ValueClass<FToken>("FToken");
  FAngelscriptType::Register(MakeShared<FTokenType>());
  // CHECK: :[[@LINE+1]]:43: warning: the static JIT passes 'bool&' to 'Flip', which takes 'bool*' [bindcheck-jit-call]
  Token.Method("void Flip(bool& bHeads)", METHOD(FToken, Flip));
  Token.Method("void Add(const int& Count)", METHOD(FToken, Add));

  auto Ticket = FBinds::ValueClass<FTicket>("FTicket");
  FAngelscriptType::Register(MakeShared<FTicketType>());
  Ticket.Method("void Punch(bool& bPunched)", METHOD(FTicket, Punch));
  // CHECK: :[[@LINE+1]]:33: warning: the static JIT passes parameter 'Count' by address, but the C++ takes 'int32' [bindcheck-jit-call]
  Ticket.Method("void Add(const int& Count)", METHOD(FTicket, Add));
});

int32 Spare(int32 Used, const FName &) { return Used; }
const FBinds::FBind WithAnotherFault([] {
  // CHECK: :[[@LINE+3]]:49: warning: 'Spare' declares 1 parameter, {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} packaged game does not compile (severity: high)
  // CHECK: note: the static JIT cannot call 'Spare' with
  FBinds::BindGlobalFunction("int Spare(int Used)", FUNC(Spare));
  // OFF: :[[@LINE-1]]:49: warning: 'Spare' declares 1 parameter
  // OFF-NEXT: note: {{.*}} (severity: low)
});

using namespace Locks;
const FBinds::FBind AfterDirective([] {
  // CHECK: :[[@LINE+1]]:56: warning: the static JIT cannot call 'Count', since it cannot be found from the global scope of another file [bindcheck-jit-call]
  FBinds::BindGlobalFunction("int CountByDirective()", FUNC(Count));
});
