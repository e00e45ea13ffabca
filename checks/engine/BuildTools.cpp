#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::engine {

bool isKnownCondition(StringRef Term) {
  static constexpr StringLiteral Terms[] = {"0",
                                            "1",
                                            "WITH_EDITOR",
                                            "WITH_EDITORONLY_DATA",
                                            "WITH_ENGINE",
                                            "WITH_COREUOBJECT",
                                            "WITH_HOT_RELOAD",
                                            "WITH_TESTS"};
  return is_contained(Terms, Term) || Term.starts_with("WITH_VERSE_");
}

StringRef lineMacroSuffixOf(StringRef Name) {
  if (Name == ClassMacro || Name == "UINTERFACE")
    return "_PROLOG";
  if (Name.starts_with(GeneratedBodyPrefix) && Name.contains("BODY"))
    return "_GENERATED_BODY";
  return Name.starts_with(DynamicMacroPrefix) ? "_DELEGATE" : "";
}

bool looksLikeMacro(StringRef Name) {
  return Name.upper() == Name || Name.starts_with("DECLARE_DELEGATE") ||
         Name.starts_with("DECLARE_MULTICAST_DELEGATE") ||
         Name.starts_with("DECLARE_EVENT");
}

bool optsOutOfScript(StringRef Macro, ArrayRef<Specifier> Specifiers) {
  auto Has = [&](StringRef Word) {
    return any_of(Specifiers,
                  [&](const Specifier &Given) { return Given.Word == Word; });
  };
  auto IsTrue = [&](StringRef Word) {
    return any_of(Specifiers, [&](const Specifier &Given) {
      return Given.Word == Word && Given.IsTrue;
    });
  };
  if (Macro == EnumMacro)
    return IsTrue("NotBlueprintType") || IsTrue("NotInAngelscript");
  if (Macro != StructMacro)
    return Has("NotInAngelscript") ||
           (Has("NotBlueprintType") && !Has("BlueprintType") &&
            !Has("Blueprintable"));
  return (Has("NotInAngelscript") || Has("NoAutoAngelscriptBind")) &&
         !Has("ForceAngelscriptBind");
}

bool mayExposeStruct(StringRef Specifier) {
  return any_of(
      std::initializer_list<StringRef>{"Blueprint", "Edit", "Visible", "Interp",
                                       "Script"},
      [&](StringRef Word) { return Specifier.contains_insensitive(Word); });
}

std::string generatedHeaderOf(StringRef Path) {
  return (sys::path::stem(Path) + GeneratedHeaderSuffix).str();
}

bool isHeaderPath(StringRef Path) {
  static constexpr StringLiteral Extensions[] = {
      ".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp"};
  return is_contained(Extensions, sys::path::extension(Path).lower());
}

bool isBelowEngineSource(StringRef Path) {
  return StringRef(sys::path::convert_to_slash(Path, sys::path::Style::windows))
      .contains_insensitive("/Engine/Source/");
}

bool isUnityFile(StringRef Path) {
  StringRef Name = sys::path::filename(Path, sys::path::Style::windows);
  if (Name.consume_front("Module."))
    return Name.consume_back(".cpp");
  return Name.consume_front("unity_") && Name.consume_back("_cxx.cxx");
}

StringRef sharedAppOf(StringRef Target) {
  for (StringRef App : {StringRef(EditorApp), StringRef("UnrealServer"),
                        StringRef("UnrealClient")})
    if (Target.ends_with(App.drop_front(StringRef("Unreal").size())))
      return App;
  return "UnrealGame";
}

/// Up to Unreal 5.2 the second.
static constexpr StringLiteral ResponseExtensions[] = {".rsp", ".response"};

/// The name of the file that the response file \p Name makes.
static StringRef productOf(StringRef Name) {
  for (StringRef Extension : ResponseExtensions)
    if (Name.consume_back(Extension))
      return Name;
  return {};
}

StringRef objectOfResponseFile(StringRef Name) {
  const StringRef Product = productOf(Name);
  return Product.ends_with(".o") || Product.ends_with(".obj") ? Product : "";
}

std::string receiptOf(StringRef Target, StringRef Platform,
                      StringRef Configuration) {
  const std::string Decoration =
      Configuration == "Development"
          ? ""
          : ("-" + Platform + "-" + Configuration).str();
  return (BinariesFolder + "/" + Platform + "/" + Target + Decoration +
          ReceiptExtension)
      .str();
}

std::optional<bool> buildsModuleType(StringRef Type, bool IsEditor) {
  if (Type.starts_with_insensitive("Runtime"))
    return true;
  if (Type.starts_with_insensitive("Editor") ||
      Type.equals_insensitive("UncookedOnly"))
    return IsEditor;
  if (Type.equals_insensitive("Program"))
    return false;
  if (IsEditor)
    return !Type.equals_insensitive("CookedOnly");
  return std::nullopt;
}

bool isLinkResponseFile(StringRef Name) {
  return is_contained(ArrayRef<StringRef>{".so", ".dylib", ".dll", ".lib"},
                      sys::path::extension(productOf(Name)));
}

std::vector<std::string> pchResponseFilesOf(StringRef Header, bool IsCl) {
  const StringRef Stem = Header.drop_back(sys::path::extension(Header).size());
  std::vector<std::string> Paths;
  for (StringRef Extension : ResponseExtensions) {
    Paths.push_back((Header + (IsCl ? ".obj" : ".gch") + Extension).str());
    Paths.push_back(IsCl ? (Stem + ".cpp.obj" + Extension).str()
                         : (Header + ".pch" + Extension).str());
  }
  return Paths;
}

bool isOtherPlatformFolder(StringRef Name, StringRef Platform) {
  // Each platform with its groups.
  const std::vector<StringRef> Families[] = {
      {"Win64", "Windows", "Microsoft", "Desktop"},
      {"Linux", "Unix", "Desktop"},
      {"LinuxArm64", "Linux", "Unix"},
      {"Mac", "Apple", "Desktop"},
      {"IOS", "Apple"},
      {"TVOS", "IOS", "Apple"},
      {"VisionOS", "IOS", "Apple"},
      {"Android"}};
  bool IsPlatform = false;
  for (const std::vector<StringRef> &Family : Families) {
    if (!is_contained(Family, Name))
      continue;
    if (Family.front() == Platform)
      return false;
    IsPlatform = true;
  }
  return IsPlatform;
}

bool isInDatabaseFolder(StringRef Path) {
  return Path.split(IntermediateFolder).second.contains("GCD/");
}

bool isGeneratedFile(StringRef Name) {
  return Name.ends_with(GeneratedHeaderSuffix) ||
         Name.ends_with(GeneratedSourceSuffix);
}

} // namespace bindcheck::engine
