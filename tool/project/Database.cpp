#include "tool/project/Database.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Takes the first entry, which starts with a brace, off \p Rest.
Expected<StringRef> takeEntry(StringRef &Rest) {
  // llvm::json has no limit, and would overflow the stack.
  constexpr unsigned MaxNesting = 64;
  unsigned Depth = 0;
  bool IsInString = false;
  for (size_t At = 0; At < Rest.size(); ++At) {
    const char Letter = Rest[At];
    At += Letter == '\\';
    if (Letter == '\\' && At < Rest.size() &&
        !StringRef("\"\\/bfnrtu").contains(Rest[At]))
      return makeError("bad escape '" + Rest.substr(At - 1, 2) +
                       "'; a backslash is written twice");
    IsInString ^= Letter == '"';
    if (IsInString)
      continue;
    if ((Letter == '{' || Letter == '[') && ++Depth > MaxNesting)
      return makeError("values nest too deeply");
    if ((Letter == '}' || Letter == ']') && --Depth == 0)
      return std::exchange(Rest, Rest.drop_front(At + 1)).take_front(At + 1);
  }
  return makeError(IsInString ? "the file ends inside a string"
                              : "expected '}', but the file ends");
}

/// JSON is UTF-8, but a path is any bytes. Those that are not ASCII pass
/// through the parser as the characters U+0080 to U+00FF.
std::string widenBytes(StringRef Bytes) {
  std::string Text;
  for (const unsigned char Byte : Bytes)
    Text += Byte < 0x80 ? std::string(1, static_cast<char>(Byte))
                        : "\\u00" + utohexstr(Byte);
  return Text;
}

void narrowBytes(std::string &Text) {
  SmallVector<UTF16> Characters;
  convertUTF8ToUTF16String(Text, Characters);
  Text.assign(Characters.begin(), Characters.end());
}

Expected<DatabaseEntry> parseEntry(StringRef Text) {
  const bool IsUtf8 = json::isUTF8(Text);
  Expected<json::Value> Value =
      IsUtf8 ? json::parse(Text) : json::parse(widenBytes(Text));
  if (!Value)
    return Value.takeError();
  DatabaseEntry Entry;
  json::Path::Root Root("entry");
  json::ObjectMapper Fields(*Value, Root);
  if (!Fields.mapOptional("directory", Entry.Directory) ||
      !Fields.mapOptional("file", Entry.File) ||
      !Fields.mapOptional("command", Entry.Command) ||
      !Fields.mapOptional("arguments", Entry.Arguments))
    return Root.getError();
  if (Entry.File.empty())
    return makeError("an entry has no \"file\"");
  if (Entry.Directory.empty())
    return makeError("an entry has no \"directory\"");
  if (Entry.Arguments.empty() && StringRef(Entry.Command).trim().empty())
    return makeError("an entry has neither \"command\" nor \"arguments\"");
  if (!IsUtf8) {
    for (std::string *Field : {&Entry.Directory, &Entry.File, &Entry.Command})
      narrowBytes(*Field);
    for_each(Entry.Arguments, narrowBytes);
  }
  return Entry;
}

/// Leaves \p Rest at the fault, if there is one.
Error parseEntries(StringRef &Rest, function_ref<void(DatabaseEntry)> Take) {
  auto Accept = [&](StringRef Mark) {
    Rest = Rest.ltrim();
    return Rest.consume_front(Mark);
  };
  Accept(ByteOrderMark);
  if (!Accept("["))
    return makeError(Rest.empty() ? "the file is empty" : "expected '['");
  // A comma may follow the last entry, as it does in what `clang -MJ` writes.
  for (bool HasComma = true; !Accept("]"); HasComma = Accept(",")) {
    if (!HasComma || !Rest.starts_with("{"))
      return makeError(Twine(HasComma ? "expected '{'" : "expected ']'") +
                       (Rest.empty() ? ", but the file ends" : ""));
    Expected<StringRef> Text = takeEntry(Rest);
    Expected<DatabaseEntry> Entry = Text ? parseEntry(*Text) : Text.takeError();
    if (!Entry)
      return Entry.takeError();
    Take(std::move(*Entry));
  }
  return Rest.ltrim().empty() ? Error::success()
                              : makeError("text after the closing ']'");
}

Error parseDatabase(StringRef Path, StringRef Text,
                    function_ref<void(DatabaseEntry)> Take) {
  StringRef Rest = Text;
  if (Error Failure = parseEntries(Rest, Take))
    return makeError(
        Path + ":" + Twine(Text.drop_back(Rest.size()).count('\n') + 1) +
        ": not a compile database: " + toString(std::move(Failure)));
  return Error::success();
}

} // namespace

Error readDatabase(const Disk &Files, StringRef Path,
                   function_ref<void(DatabaseEntry)> Take) {
  auto Refuse = [&](std::error_code Failure) {
    return makeError("cannot read the compile database '" + Path +
                     "': " + Failure.message());
  };
  auto Mapped = Files.fileSystem()->getBufferForFile(
      Path, /*FileSize=*/-1, /*RequiresNullTerminator=*/false);
  if (!Mapped)
    return Refuse(Mapped.getError());
  const StringRef Bytes = (*Mapped)->getBuffer();
  if (hasUTF16ByteOrderMark({Bytes.data(), Bytes.size()})) {
    const ErrorOr<std::string> Text = decodeText(Bytes);
    return Text ? parseDatabase(Path, *Text, Take) : Refuse(Text.getError());
  }

  constexpr unsigned EntriesInMemory = 512;
  unsigned Count = 0;
  return parseDatabase(Path, Bytes, [&](DatabaseEntry Entry) {
    Take(std::move(Entry));
    if (++Count % EntriesInMemory == 0)
      (*Mapped)->dontNeedIfMmap();
  });
}

} // namespace bindcheck::tool
