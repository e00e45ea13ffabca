#include "engine/StaticJit.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace bindcheck::engine {

bool compilesOut(StringRef Function) {
  return Function.starts_with("CompileOutPreviousBind") ||
         Function == "CompileOutEntirely" ||
         Function == "CompileOutAsMethodChain";
}

std::optional<NativeForm::Kind> nativeFormOf(StringRef Function) {
  if (compilesOut(Function))
    return NativeForm::Other;
  const bool IsStatic = Function.consume_front("Bind");
  if (!Function.consume_front("Native") && !IsStatic)
    return std::nullopt;
  return StringSwitch<NativeForm::Kind>(Function)
      .Case("Method", NativeForm::Method)
      .Case("Function", NativeForm::Function)
      .Case("FunctionHeader", NativeForm::Function)
      .Case("Constructor", NativeForm::Constructor)
      .Case("Destructor", NativeForm::Destructor)
      .Case("Assignment", NativeForm::Assignment)
      .Case("TemplateInstantiatedCall", NativeForm::Templated)
      .Default(NativeForm::Other);
}

bool ownsCharacters(StringRef ClassName) {
  static constexpr StringLiteral Names[] = {
      "FString",           "FAnsiString",        "FUtf8String", "TArray",
      "TStringConversion", "TStringBuilderBase", "basic_string"};
  return is_contained(Names, ClassName);
}

bool isDiagnosticMacro(StringRef Name) {
  return any_of(std::initializer_list<StringRef>{"check", "ensure", "assert",
                                                 "UE_LOG", "UE_CLOG"},
                [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

bool hasCppName(StringRef ScriptName) {
  static const StringSet<> Names{
      // The fork's own entries have a GetCppForm.
      "FBox", "FBox3f", "FBoxSphereBounds", "FBoxSphereBounds3f",
      "FCollisionEnabledMask", "FCollisionObjectQueryParams",
      "FCollisionQueryParams", "FCollisionResponseParams", "FCollisionShape",
      "FComponentQueryParams", "FFormatArgumentValue", "FIntPoint",
      "FIntVector", "FIntVector2", "FIntVector4", "FLinearColor", "FName",
      "FNumberFormattingOptions", "FOverlapDatum", "FQuat", "FQuat4f",
      "FRandomStream", "FRotator", "FRotator3f", "FSphere", "FSphere3f",
      "FString", "FText", "FTraceDatum", "FTraceHandle", "FTransform",
      "FTransform3f", "FVector", "FVector2D", "FVector2f", "FVector3f",
      "FVector4", "FVector4f",
      // These are reflected through a copy in NoExportTypes.h.
      "EAxis", "EAxisList", "EInterpCurveMode", "EMouseCursor", "EPixelFormat",
      "ESearchCase", "ESearchDir", "EUnit", "FARFilter", "FAssetData", "FBox2D",
      "FColor", "FDateTime", "FFloatInterval", "FFloatRange", "FFrameNumber",
      "FFrameRate", "FFrameTime", "FGuid", "FInputDeviceId", "FInt32Interval",
      "FInt32Range", "FMatrix", "FPlane", "FPlane4f", "FPlatformUserId",
      "FPrimaryAssetId", "FPrimaryAssetType", "FQualifiedFrameTime",
      "FSoftClassPath", "FSoftObjectPath", "FTimecode", "FTimespan",
      "FTopLevelAssetPath", "FTwoVectors"};
  return Names.contains(ScriptName);
}

bool namesInstancesOf(StringRef Template) {
  static constexpr StringLiteral Names[] = {
      "TArray",      "TMap",       "TSet",          "TOptional",
      "TSubclassOf", "TObjectPtr", "TWeakObjectPtr"};
  return is_contained(Names, Template);
}

} // namespace bindcheck::engine
