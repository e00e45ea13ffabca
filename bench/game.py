"""Generates a game's code: wrappers, binds, and files with neither."""

import random
from dataclasses import dataclass

BIND_INCLUDES = """\
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"
"""

REGISTER_HANDLE = "DELEGATE_WRAPPER_REGISTER_HANDLE()\n"

PLANTED_CHECK = "bindcheck-float32"

COUNTS = ["", "_OneParam", "_TwoParams", "_ThreeParams", "_FourParams",
          "_FiveParams", "_SixParams"]

# C++ and script.
VALUES = [("bool", "bool"), ("int32", "int"), ("int64", "int64"),
          ("uint8", "uint8"), ("float", "float32"), ("double", "float64"),
          ("FName", "FName"), ("FVector", "FVector"), ("AActor*", "AActor")]
PARAMETERS = VALUES + [
    ("const FString&", "const FString&"), ("int32&", "int&"),
    ("const FVector&", "const FVector&"), ("FHitResult&", "FHitResult&"),
    ("const FGameplayTag&", "const FGameplayTag&"),
    ("const UObject*", "const UObject"),
    ("const TArray<AActor*>&", "const TArray<AActor>&"),
    ("TSubclassOf<AActor>", "TSubclassOf<AActor>")]
NAMES = ["Target", "Amount", "Source", "Offset", "Filter", "Context"]

BINDS_PER_CLASS = 25

GAMEPLAY = """
static int32 Update@(UPart#& Part, AActor* Owner, float Delta) {
  check(Owner != nullptr);
  const FVector Position = Owner->GetActorLocation() + FVector(0, 0, Delta);
  FHitResult Hit;
  if (Part.GetMode() == EMode#::Off || !Part.Trace(Position, Hit))
    return -1;
  TArray<FSample#> Samples;
  Part.Gather(Samples, FGameplayTag());
  float Total = 0;
  for (const FSample#& Sample : Samples)
    Total += Sample.IsLive() ? Sample.Weight * Delta : 0;
  const int32 Index = Part.Record(Hit.Location, Total);
  UE_LOG("Sample %d weighs %f", Index, Total);
  if (const FSample#* Near = Part.FindNear(Hit.Distance))
    Part.OnSampled.Broadcast(*Near, Index);
  return Index;
}

void Watch@(UPart#* Part, AActor* Owner) {
  Part->OnSampled.AddWeakLambda(Owner, [=](const FSample#& Sample, int32) {
    Update@(*Part, Owner, Sample.Weight);
  });
}
"""


@dataclass
class Code:
    """What goes into a header, and what into the file that binds it."""

    declarations: str = ""
    binds: str = ""

    def __add__(self, other: "Code") -> "Code":
        return Code(self.declarations + other.declarations,
                    self.binds + other.binds)


def gameplay(stem: str, parts: int, functions: int) -> str:
    """Code with no bind, which uses some of the engine's first `parts`."""
    rng = random.Random(stem)
    return "".join(GAMEPLAY.replace("@", f"{stem}_{number}")
                   .replace("#", str(rng.randrange(parts)))
                   for number in range(functions // 2))


def planted_fault(stem: str) -> str:
    """A bind with one finding, which shows that a checker has run."""
    return (f"const FAngelscriptBinds::FBind Bind_Planted{stem}([] {{\n"
            f'  FAngelscriptBinds::BindGlobalFunction("void Planted{stem}'
            '(float64 Ratio)", [](float) {});\n});\n')


def draw_parameters(rng: random.Random) -> list[tuple[str, str, str]]:
    count = rng.choices(range(7), weights=[15, 35, 25, 13, 7, 3, 2])[0]
    return [(*rng.choice(PARAMETERS), name) for name in NAMES[:count]]


def wrappers(stem: str, count: int) -> Code:
    """Each is a native delegate, its twin, its wrapper and its BIND."""
    rng = random.Random(stem)
    declarations, binds = [], []
    for number in range(count):
        name = f"FOn{stem}{number}"
        kind = rng.choice(["", "MULTICAST_", "MULTICAST_"])
        drawn = draw_parameters(rng)
        suffix = COUNTS[len(drawn)]
        types = "".join(f", {cpp}" for cpp, _, _ in drawn)
        pairs = "".join(f", {cpp}, {label}" for cpp, _, label in drawn)
        scripts = "".join(f", {script}" for _, script, _ in drawn)
        declarations.append(
            f"DECLARE_{kind}DELEGATE{suffix}({name}{types});\n"
            f"DECLARE_DYNAMIC_DELEGATE{suffix}({name}_Dynamic{pairs});\n"
            f"{kind}DELEGATE_WRAPPER{suffix}({name}{pairs});\n")
        binds.append(
            f"{kind}DELEGATE_WRAPPER_BIND{suffix}({name}{pairs}{scripts})\n")
    return Code("".join(declarations), "".join(binds))


def member(rng: random.Random, owner: str, name: str) -> Code:
    """One hand-written bind, in the proportions of a public engine port."""
    entry = rng.choices(
        ["method", "function", "constructor", "property", "variable"],
        weights=[59, 23, 9, 5, 4])[0]
    result, script_result = rng.choice(VALUES)
    if entry == "property":
        return Code(f"{result} {name};",
                    f'Type.Property("{script_result} {name}", '
                    f"&{owner}::{name});")
    if entry == "variable":
        return Code(f"static {result} {name};",
                    f'FAngelscriptBinds::BindGlobalVariable("{script_result} '
                    f'{owner}{name}", &{owner}::{name});')

    drawn = draw_parameters(rng)
    if entry == "constructor":
        # An enum of its own keeps the overloads apart.
        tag = f"E{owner}{name}"
        drawn.insert(0, (tag, tag, "Tag"))
    cpp = ", ".join(f"{each} {label}" for each, _, label in drawn)
    script = ", ".join(f"{each} {label}" for _, each, label in drawn)
    values = ", ".join(label for _, _, label in drawn)
    if entry == "constructor":
        return Code(f"{owner}({cpp});",
                    f'Type.Constructor("void f({script})", [](void* Address, '
                    f"{cpp}) {{ new (Address) {owner}({values}); }});")

    if rng.random() < 0.3:
        result = script_result = "void"
    if entry == "function":
        function = rng.choice([
            f"&{owner}::{name}", f"FUNC({owner}::{name})",
            f"FUNCPR_TRIVIAL({result}, {owner}::{name}, ({cpp}))",
            f"[]({cpp}) {{ return {owner}::{name}({values}); }}"])
        return Code(f"static {result} {name}({cpp});",
                    f'FAngelscriptBinds::BindGlobalFunction("{script_result} '
                    f'{owner}{name}({script})", {function});')
    method = rng.choice([
        f"&{owner}::{name}", f"METHOD_TRIVIAL({owner}, {name})",
        f"METHODPR({result}, {owner}, {name}, ({cpp}) const)",
        f"[](const {owner}& Self{', ' if cpp else ''}{cpp}) "
        f"{{ return Self.{name}({values}); }}"])
    return Code(f"{result} {name}({cpp}) const;",
                f'Type.Method("{script_result} {name}({script}) const", '
                f"{method});")


def hand_written(stem: str, count: int) -> Code:
    """Structs, and `count` calls that bind their members."""
    rng = random.Random(stem)
    declarations, binds = [], []
    for first in range(0, count, BINDS_PER_CLASS):
        owner = f"F{stem}{first}"
        names = [f"Member{number}"
                 for number in range(min(BINDS_PER_CLASS, count - first))]
        members = [member(rng, owner, name) for name in names]
        declarations += [
            *(f"enum class E{owner}{name} : uint8;"
              for name, each in zip(names, members)
              if each.binds.startswith("Type.Constructor")),
            f"struct {owner} {{",
            *(f"  {each.declarations}" for each in members), "};"]
        binds += [
            f"AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_{owner}([] {{",
            f'  auto Type = FAngelscriptBinds::ValueClass<{owner}>("{owner}", '
            "FBindFlags());",
            *(f"  {each.binds}" for each in members), "});"]
    return Code("\n".join(declarations) + "\n", "\n".join(binds) + "\n")


def reflected_header(stem: str, includes: str, declarations: str) -> str:
    """A header that UnrealHeaderTool would read, as twins need."""
    return (f'#pragma once\n{includes}#include "DelegateWrapper.h"\n'
            f'#include "UObject/ObjectMacros.h"\n'
            f'#include "{stem}.generated.h"\n\n{declarations}\n'
            f"UCLASS()\nclass U{stem} : public UObject {{\n"
            "  GENERATED_BODY()\n};\n")
