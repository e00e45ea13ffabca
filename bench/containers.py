"""Generates code whose cost is in templates, as a real engine's is.

A class with a map for a member instantiates three large classes, even for a
parser that skips bodies. Its functions instantiate function templates, which
only a compiler pays for.
"""

MEMBER_GROUPS = 10

MEMBERS = """
  int32 Find@(const T& Item, int32 Start = 0) const {
    return Inner.Num() > Start ? Inner.Find@(Item, Start) + @ : -1;
  }
  T& Add@(T&& Item) { check(Num() >= 0); return Inner.Add@(Move(Item)); }
  T& Add@(const T& Item) { T Copy = Item; return Add@(Move(Copy)); }
  template <typename... ArgTypes> int32 Emplace@(ArgTypes&&... Args) {
    return Find@(Add@(T{static_cast<ArgTypes&&>(Args)...}));
  }
  template <typename U, typename TEnableIf<TIsPlain<U>::Value, int>::Type = 0>
  bool Contains@(const U& Key, const T* Hint = nullptr) const;
  template <typename FunctionType> auto Visit@(FunctionType Function) {
    return Inner.Visit@([&](auto& Item) { return Function(Item); });
  }
"""

STORAGE_MEMBERS = """
  int32 Find@(const T& Item, int32 Start) const {
    for (int32 Index = Start; Index < Count; ++Index)
      if (Items + Index == &Item)
        return Index;
    return -1;
  }
  T& Add@(T&& Item) { return *new (Items + Count++) T(Move(Item)); }
  template <typename FunctionType> auto Visit@(FunctionType Function) {
    check(Count > @);
    return Function(Items[@]);
  }
"""

RECORD = """
USTRUCT()
struct FRecord@ {
  GENERATED_BODY()
  UPROPERTY() FName Name;
  UPROPERTY() double Weight = 1;
};

UCLASS()
class ENGINE_API UTable@ : public UObject {
  GENERATED_BODY()
public:
  UFUNCTION(BlueprintCallable) virtual void Reload(const FString& Path);
  UFUNCTION(BlueprintPure) bool Lookup(FName Name, FRecord@& Out) const;
  FORCEINLINE int32 Num() const { return Records.Num(); }
  double Weigh(FName Name) {
    const int32 Index = Records.Emplace0(Name);
    return Records.Visit1([Index](auto& Record) {
      return Record.Weight * Index;
    });
  }
  FName Rename(const FRecord@& Model) {
    Records.Add3(Model).Weight = Records.Find4(Model);
    return Records.Visit5([](auto& Record) { return Record.Name; });
  }

  UPROPERTY() TRecordMap<FRecord@> Records;
};
"""

TABLE_BIND = """
AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_Table@([] {
  auto Type = FAngelscriptBinds::ReferenceClass("UTable@", nullptr);
  Type.Method("float64 Weigh(FName Name)", [](UTable@* Table, FName Name) {
    return Table->Weigh(Name) + Table->Records.Emplace2(Name);
  });
});
"""

HEADER_NAME = "Runtime/RecordMap.h"


def repeat(members: str) -> str:
    return "".join(members.replace("@", str(group))
                   for group in range(MEMBER_GROUPS))


def container(name: str, inner: str) -> str:
    return (f"\ntemplate <typename T>\nclass {name} {{\n  {inner}<T> Inner;\n"
            "\npublic:\n  int32 Num() const { return Inner.Num(); }"
            f"{repeat(MEMBERS)}}};\n")


def header() -> str:
    return ('#pragma once\n#include "Runtime/Core.h"\n\n'
            "template <typename T> T&& Move(T& Value) {\n"
            "  return static_cast<T&&>(Value);\n}\n\n"
            "template <typename T>\nclass TRecordStorage {\n"
            "  T* Items = nullptr;\n  int32 Count = 0;\n\npublic:\n"
            "  int32 Num() const { return Count; }"
            f"{repeat(STORAGE_MEMBERS)}}};\n"
            + container("TRecordArray", "TRecordStorage")
            + container("TRecordSet", "TRecordArray")
            + container("TRecordMap", "TRecordSet"))


def tables(stem: str, count: int) -> str:
    """A header of classes that each hold a map of their own struct."""
    return (f'#pragma once\n#include "{HEADER_NAME}"\n'
            + "".join(RECORD.replace("@", f"{stem}_{number}")
                      for number in range(count)))


def table_bind(stem: str) -> str:
    """Binds a header's first table, by a lambda with a deduced result."""
    return TABLE_BIND.replace("@", f"{stem}_0")
