#include "engine/BuildTools.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::engine {

std::string generatedHeaderOf(StringRef Path) {
  return sys::path::stem(Path).str() + ".generated.h";
}

bool isHeaderPath(StringRef Path) {
  static constexpr StringLiteral Extensions[] = {
      ".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp"};
  return is_contained(Extensions, sys::path::extension(Path).lower());
}

bool isUnityFile(StringRef Path) {
  StringRef Name = sys::path::filename(Path, sys::path::Style::windows);
  if (Name.consume_front("Module."))
    return Name.consume_back(".cpp");
  return Name.consume_front("unity_") && Name.consume_back("_cxx.cxx");
}

} // namespace bindcheck::engine
