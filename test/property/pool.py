"""The types that generated code draws from, and how script may spell them."""

from collections import namedtuple

# The spellings in `cpp` are one type. Any of `script` may be bound to it.
Type = namedtuple("Type", "cpp script")


def spelled(cpp, script):
    return Type(cpp.split("|"), script.split("|"))


DECLARATIONS = """\
UENUM()
enum class ETeam : uint8 { Red, Blue };
UENUM()
namespace EStance { enum Type { Stand, Crouch }; }
USTRUCT()
struct FLoot { GENERATED_BODY() int32 Count = 0; };
UCLASS()
class AHero : public AActor { GENERATED_BODY() };
namespace Units { using FMetres = double; typedef float FRatio; }
using FScores = TMap<FName, int32>;
using FHeroPointer = AHero*;
"""

VOID = spelled("void", "void")
BOOL = spelled("bool", "bool")
INT32 = spelled("int32|int|signed int", "int|int32")
INT64 = spelled("int64|long long", "int64")
FLOAT = spelled("float|Units::FRatio", "float32")
DOUBLE = spelled("double|Units::FMetres", "float64|double")
NAME = spelled("FName|::FName", "FName|const FName&")
ACTOR = spelled("AActor*|class AActor *", "AActor")
STRING = spelled("const FString&|FString const&", "const FString&|FString")
VECTOR = spelled("const FVector&|const UE::Math::TVector<double>&",
                 "const FVector&|const FVector &in|FVector")
INT32_OUT = spelled("int32&|int &", "int&|int32 &out|int &inout")
FLOAT_OUT = spelled("float&|Units::FRatio&", "float32&|float32 &out")
FLOATS = spelled("const TArray<float>&|TArray<Units::FRatio> const&",
                 "const TArray<float32>&")

# These do as results, properties and variables too.
VALUES = [
    BOOL, INT32, INT64, FLOAT, DOUBLE, ACTOR,
    spelled("int8", "int8"),
    spelled("int16|short", "int16"),
    spelled("TCHAR", "int16"),
    spelled("uint8|unsigned char", "uint8"),
    spelled("uint16", "uint16"),
    spelled("uint32|unsigned", "uint|uint32|int"),
    spelled("uint64", "uint64"),
    spelled("FName", "FName"),
    spelled("FString", "FString"),
    spelled("FText", "FText"),
    spelled("FVector|UE::Math::TVector<double>", "FVector"),
    spelled("FVector3f|UE::Math::TVector<float>", "FVector3f"),
    spelled("FRotator", "FRotator"),
    spelled("FLoot|struct FLoot", "FLoot"),
    spelled("ETeam", "ETeam"),
    spelled("TEnumAsByte<EStance::Type>", "EStance"),
    spelled("AHero*|FHeroPointer", "AHero"),
    spelled("TSubclassOf<AActor>", "TSubclassOf<AActor>"),
    spelled("TWeakObjectPtr<AHero>", "TWeakObjectPtr<AHero>"),
    spelled("TSoftObjectPtr<UObject>|TSoftObjectPtr<>",
            "TSoftObjectPtr<UObject>"),
    spelled("TOptional<double>", "TOptional<float64>"),
    spelled("TArray<int32>|TArray<int>", "TArray<int>|TArray<int32>"),
]

PARAMETERS = VALUES + [
    NAME, STRING, VECTOR, INT32_OUT, FLOAT_OUT, FLOATS,
    spelled("const int32|int32", "int|const int"),
    spelled("EStance::Type", "EStance"),
    spelled("const UObject*|UObject const*", "const UObject"),
    spelled("AActor*&", "AActor&"),
    spelled("FHitResult&", "FHitResult&|FHitResult &out"),
    spelled("const FGameplayTag&", "const FGameplayTag&"),
    spelled("const FLoot&", "const FLoot&|FLoot"),
    spelled("TArray<AHero*>&|TArray<FHeroPointer>&", "TArray<AHero>&"),
    spelled("const TArray<ETeam>&", "const TArray<ETeam>&"),
    spelled("const TSet<FName>&", "const TSet<FName>&"),
]

# A comma in a script type would split a macro's argument.
HAND_WRITTEN_PARAMETERS = PARAMETERS + [
    spelled("const FScores&", "const TMap<FName, int>&"),
    spelled("FVector*", "FVector&"),
    spelled("AHero&", "AHero"),
]

RESULTS = VALUES + [VOID] * 8 + [
    spelled("const FString&", "const FString&"),
    spelled("FVector&|FVector*", "FVector&"),
    spelled("AHero&", "AHero"),
]

# The editor adapts these, and the static JIT's call by name does not.
NOT_BY_NAME = {"FVector*", "AHero&"}


def passed_alike(of):
    """The script spellings that do not pair a value with a reference, as only
    the editor forgives."""
    alike = [each for each in of.script if ("&" in each) == ("&" in of.cpp[0])]
    return alike or of.script


NAMES = ["Target", "Amount", "Source", "bForce", "Level", "Offset", "Tag",
         "Index", "Context", "Payload", "Radius", "Count", "Where"]
