#include "TextFile.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace bindcheck::cli {

ErrorOr<std::string> readTextFile(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return File.getError();
  StringRef Text = (*File)->getBuffer();
  ArrayRef<char> Bytes(Text.data(), Text.size());
  if (hasUTF16ByteOrderMark(Bytes)) {
    std::string Converted;
    if (Bytes.size() % 2 != 0 || !convertUTF16ToUTF8String(Bytes, Converted))
      return std::make_error_code(std::errc::illegal_byte_sequence);
    return Converted;
  }
  Text.consume_front(ByteOrderMark);
  return Text.str();
}

} // namespace bindcheck::cli
