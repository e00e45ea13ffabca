#include "tool/project/Database.h"
#include "base/Wording.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr unsigned MaxNesting = 64;

/// Each function returns false after a fault, which is then in Complaint.
class DatabaseParser {
public:
  DatabaseParser(StringRef Path, StringRef Text) : Path(Path), Rest(Text) {}

  Error run(function_ref<void(DatabaseEntry)> Take) {
    if (start() && list('[', ']', [&] { return entry(Take); }) && peek() != EOF)
      fail("text after the closing ']'");
    if (Complaint.empty())
      return Error::success();
    return makeError(Path + ":" + Twine(Line) +
                     ": not a compile database: " + Complaint);
  }

private:
  bool fail(const Twine &Message) {
    if (Complaint.empty())
      Complaint = Message.str();
    return false;
  }

  bool start() {
    Rest.consume_front(ByteOrderMark);
    return peek() != EOF || fail("the file is empty");
  }

  /// The next character that is not blank.
  int peek() {
    for (; !Rest.empty(); Rest = Rest.drop_front()) {
      const unsigned char Next = Rest.front();
      if (Next == '\n')
        ++Line;
      else if (Next != ' ' && Next != '\t' && Next != '\r')
        return Next;
    }
    return EOF;
  }

  bool accept(char Wanted) {
    if (peek() != Wanted)
      return false;
    Rest = Rest.drop_front();
    return true;
  }

  bool expect(char Wanted) {
    return accept(Wanted) || fail("expected '" + Twine(Wanted) + "'" +
                                  (peek() == EOF ? ", but the file ends" : ""));
  }

  /// A comma may follow the last item, as it does in what `clang -MJ` writes.
  bool list(char Open, char Close, function_ref<bool()> Item) {
    if (!expect(Open))
      return false;
    while (!accept(Close)) {
      if (!Item())
        return false;
      if (!accept(','))
        return expect(Close);
    }
    return true;
  }

  bool object(function_ref<bool(StringRef)> Value) {
    return list('{', '}', [&] {
      std::string Key;
      return string(Key) && expect(':') && Value(Key);
    });
  }

  bool string(std::string &Result) {
    if (!expect('"'))
      return false;
    size_t Length = 0;
    while (Length < Rest.size() && Rest[Length] != '"')
      Length += Rest[Length] == '\\' ? 2 : 1;
    if (Length >= Rest.size())
      return fail("the file ends inside a string");
    Result = Rest.take_front(Length).str();
    Rest = Rest.drop_front(Length + 1);
    return unescape(Result);
  }

  bool unescape(std::string &Text) {
    if (!StringRef(Text).contains('\\'))
      return true;
    const std::string Raw = std::exchange(Text, {});
    StringRef Left = Raw;
    while (true) {
      StringRef Plain = Left.take_front(Left.find('\\'));
      Text += Plain;
      Left = Left.drop_front(Plain.size());
      if (Left.empty())
        return true;
      if (StringRef("\"\\/").contains(Left[1])) {
        Text += Left[1];
        Left = Left.drop_front(2);
        continue;
      }
      // A run of \u escapes is decoded together, for its surrogate pairs.
      size_t Length = 0;
      while (Left.substr(Length).starts_with("\\u"))
        Length += 6;
      StringRef Escape = Left.take_front(std::max<size_t>(Length, 2));
      Expected<json::Value> Decoded = json::parse(("\"" + Escape + "\"").str());
      if (!Decoded) {
        consumeError(Decoded.takeError());
        return fail("bad escape '" + Escape +
                    "'; a backslash is written twice");
      }
      Text += *Decoded->getAsString();
      Left = Left.drop_front(Escape.size());
    }
  }

  bool skipValue(unsigned Depth) {
    if (Depth > MaxNesting)
      return fail("values nest too deeply");
    std::string Text;
    switch (peek()) {
    case '"':
      return string(Text);
    case '[':
      return list('[', ']', [&] { return skipValue(Depth + 1); });
    case '{':
      return object([&](StringRef) { return skipValue(Depth + 1); });
    default:
      for (; !Rest.empty() && !StringRef(",]} \t\r\n").contains(Rest.front());
           Rest = Rest.drop_front())
        Text += Rest.front();
      return !errorToBool(json::parse(Text).takeError()) ||
             fail("expected a value");
    }
  }

  bool entry(function_ref<void(DatabaseEntry)> Take) {
    DatabaseEntry Entry;
    if (!object([&](StringRef Key) {
          if (Key == "directory")
            return string(Entry.Directory);
          if (Key == "file")
            return string(Entry.File);
          if (Key == "command")
            return string(Entry.Command);
          if (Key == "arguments")
            return list('[', ']',
                        [&] { return string(Entry.Arguments.emplace_back()); });
          return skipValue(0);
        }))
      return false;
    if (Entry.File.empty())
      return fail("an entry has no \"file\"");
    if (Entry.Directory.empty())
      return fail("an entry has no \"directory\"");
    if (Entry.Arguments.empty() && StringRef(Entry.Command).trim().empty())
      return fail("an entry has neither \"command\" nor \"arguments\"");
    Take(std::move(Entry));
    return true;
  }

  StringRef Path;
  StringRef Rest;
  unsigned Line = 1;
  std::string Complaint;
};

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
    return Text ? DatabaseParser(Path, *Text).run(Take)
                : Refuse(Text.getError());
  }

  constexpr unsigned EntriesInMemory = 512;
  unsigned Count = 0;
  return DatabaseParser(Path, Bytes).run([&](DatabaseEntry Entry) {
    Take(std::move(Entry));
    if (++Count % EntriesInMemory == 0)
      (*Mapped)->dontNeedIfMmap();
  });
}

} // namespace bindcheck::tool
