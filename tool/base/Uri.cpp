#include "tool/base/Uri.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

std::string encodePath(StringRef Path) {
  std::string Result;
  for (char Character : Path)
    if (isAlnum(Character) || StringRef("/-._~").contains(Character))
      Result += Character;
    else
      Result += "%" + toHex(StringRef(&Character, 1));
  return Result;
}

std::string fileUri(StringRef Path) {
  const std::string Slashed = sys::path::convert_to_slash(Path);
  StringRef Rest = Slashed;
  if (Rest.starts_with("//"))
    return "file:" + encodePath(Rest);
  if (Rest.starts_with("/"))
    return "file://" + encodePath(Rest);
  // A drive's letter and colon.
  return "file:///" + Rest.take_front(2).str() + encodePath(Rest.substr(2));
}

static std::string decodePath(StringRef Encoded) {
  std::string Result;
  for (; !Encoded.empty(); Encoded = Encoded.drop_front()) {
    uint8_t Byte = Encoded.front();
    if (Byte == '%' && Encoded.size() > 2 &&
        tryGetHexFromNibbles(Encoded[1], Encoded[2], Byte))
      Encoded = Encoded.drop_front(2);
    Result += static_cast<char>(Byte);
  }
  return Result;
}

std::optional<std::string> pathOfUri(StringRef Uri, sys::path::Style System) {
  if (!Uri.consume_front_insensitive("file:"))
    return std::nullopt;
  // Any other host is a server, and stays in the path as `//Server/Share`.
  if (Uri.starts_with("///"))
    Uri = Uri.drop_front(2);
  else if (Uri.starts_with_insensitive("//localhost/"))
    Uri = Uri.drop_front(StringRef("//localhost").size());
  SmallString<256> Path(decodePath(Uri));
  const bool HasDrive = Path.size() > 2 && Path[0] == '/' && Path[2] == ':';
  if (sys::path::is_style_windows(System) && HasDrive) {
    Path.erase(Path.begin());
    Path[0] = toUpper(Path[0]);
  }
  sys::path::make_preferred(Path, System);
  if (!sys::path::is_absolute(Path, System) || Path.str().contains('\0'))
    return std::nullopt;
  return std::string(Path);
}

} // namespace bindcheck::tool
