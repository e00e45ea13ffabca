#include "Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

std::string absolutePath(StringRef Directory, StringRef Path) {
  SmallString<256> Result;
  if (!sys::path::is_absolute(Path))
    Result = Directory;
  sys::path::append(Result, Path);
  // After a link, ".." is the parent of the link's target.
  size_t Dots = Result.str().rfind("..");
  if (Dots != StringRef::npos && Dots > 0 &&
      sys::path::is_separator(Result[Dots - 1]) &&
      (Dots + 2 == Result.size() ||
       sys::path::is_separator(Result[Dots + 2]))) {
    std::string Rest = Result.substr(Dots + 2).str();
    Result = realPath(Result.substr(0, Dots + 2));
    Result += Rest;
  }
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

std::string hostPath(StringRef Directory, StringRef Path) {
  if (sys::path::is_separator('\\') || !Path.contains('\\') ||
      sys::fs::exists(absolutePath(Directory, Path)))
    return Path.str();
  return sys::path::convert_to_slash(Path, sys::path::Style::windows);
}

std::string realPath(StringRef Path) {
  SmallString<256> Real;
  return sys::fs::real_path(Path, Real) ? Path.str() : std::string(Real);
}

bool isWithin(StringRef Directory, StringRef Path) {
  return !Directory.empty() && Path.consume_front(Directory) &&
         (Path.empty() || sys::path::is_separator(Path.front()) ||
          sys::path::is_separator(Directory.back()));
}

} // namespace bindcheck::cli
