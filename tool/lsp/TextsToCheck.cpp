#include "tool/lsp/TextsToCheck.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

static std::string asEdited(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  SmallVector<StringRef> Pieces;
  Text.split(Pieces, "\r\n");
  return join(Pieces, "\n");
}

TextsToCheck compareWithDisk(const Disk &Files, ArrayRef<EditedText> Open) {
  TextsToCheck Result;
  for (const EditedText &File : Open) {
    if (!Files.isFile(File.RealPath))
      continue;
    const auto Bytes = Files.readBytes(File.RealPath);
    const StringRef Saved = Bytes ? (*Bytes)->getBuffer() : "";
    if (asEdited(Saved) == asEdited(File.Text)) {
      Result.All.push_back({File.RealPath, Saved.str()});
      continue;
    }
    const bool LacksMark = Saved.starts_with(ByteOrderMark) &&
                           !StringRef(File.Text).starts_with(ByteOrderMark);
    Result.All.push_back(
        {File.RealPath, (LacksMark ? ByteOrderMark.str() : "") + File.Text});
    Result.UnsavedPaths.push_back(File.RealPath);
  }
  return Result;
}

} // namespace bindcheck::tool::lsp
