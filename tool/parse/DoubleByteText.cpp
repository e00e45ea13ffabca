#include "tool/parse/DoubleByteText.h"
#include "tool/base/Disk.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::tool {

static CodePage codePageNamed(StringRef Name) {
  auto HasAny = [&](ArrayRef<StringRef> Parts) {
    return any_of(
        Parts, [&](StringRef Part) { return Name.contains_insensitive(Part); });
  };
  if (HasAny({"932", "sjis", "shift", "31j", "kanji"}))
    return CodePage::ShiftJis;
  if (HasAny({"936", "950", "gbk", "gb2312", "gb18030", "big5", "big-5"}))
    return CodePage::Chinese;
  return CodePage::Harmless;
}

CodePage takeCodePage(std::vector<std::string> &Words) {
  CodePage Encoding = CodePage::Harmless;
  erase_if(Words, [&](StringRef Word) {
    if (!Word.consume_front("/source-charset:") &&
        !Word.consume_front("-source-charset:") &&
        !Word.consume_front("-finput-charset="))
      return false;
    Encoding = codePageNamed(Word);
    return true;
  });
  return Encoding;
}

void hideFalseBackslashes(MutableArrayRef<char> Text, CodePage Encoding) {
  // A byte order mark overrules the flag.
  if (StringRef(Text.data(), Text.size()).starts_with(ByteOrderMark))
    return;
  for (size_t At = 0; At + 1 < Text.size(); ++At) {
    const auto First = static_cast<unsigned char>(Text[At]);
    const bool IsKatakana =
        Encoding == CodePage::ShiftJis && First >= 0xA0 && First <= 0xDF;
    if (First >= 0x81 && !IsKatakana && Text[++At] == '\\')
      Text[At] = '_';
  }
}

} // namespace bindcheck::tool
