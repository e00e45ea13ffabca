#include "engine/BuildTools.h"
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

bool looksLikeMacro(StringRef Name) {
  return Name.upper() == Name || Name.starts_with("DECLARE_DELEGATE") ||
         Name.starts_with("DECLARE_MULTICAST_DELEGATE") ||
         Name.starts_with("DECLARE_EVENT");
}

bool mayExposeStruct(StringRef Specifier) {
  return any_of(
      std::initializer_list<StringRef>{"Blueprint", "Edit", "Visible", "Interp",
                                       "Script"},
      [&](StringRef Word) { return Specifier.contains_insensitive(Word); });
}

std::string generatedHeaderOf(StringRef Path) {
  return sys::path::stem(Path).str() + ".generated.h";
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

bool isLinkResponseFile(StringRef Name) {
  return Name.ends_with(".so.rsp") || Name.ends_with(".dylib.rsp") ||
         Name.ends_with(".dll.rsp") || Name.ends_with(".lib.rsp");
}

std::vector<std::string> pchResponseFilesOf(StringRef Header, bool IsCl) {
  if (!IsCl)
    return {(Header + ".gch.rsp").str(), (Header + ".pch.rsp").str()};
  const StringRef Stem = Header.drop_back(sys::path::extension(Header).size());
  return {(Header + MsvcCompileSuffix).str(),
          (Stem + ".cpp" + MsvcCompileSuffix).str()};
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
  return Path.split(BuildFolder).second.contains("GCD/");
}

bool isGeneratedFile(StringRef Name) {
  return Name.ends_with(".generated.h") || Name.ends_with(".gen.cpp");
}

} // namespace bindcheck::engine
