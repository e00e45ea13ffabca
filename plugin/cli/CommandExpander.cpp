#include "CommandExpander.h"
#include "Paths.h"
#include "Problem.h"
#include "TextFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::cli {
namespace {

/// Whether a backslash stands before a letter, where no shell needs one.
bool hasWindowsPaths(StringRef Text) {
  if (!Text.contains('\\'))
    return false;
  char Quote = 0;
  for (size_t At = 0; At + 1 < Text.size(); ++At) {
    const char Next = Text[At];
    if (Next == '\\' && Quote != '\'') {
      ++At;
      if (isAlnum(Text[At]) || Text[At] == '.' || Text[At] == '_')
        return true;
    } else if (Next == Quote) {
      Quote = 0;
    } else if (!Quote && (Next == '\'' || Next == '"')) {
      Quote = Next;
    }
  }
  return false;
}

std::vector<StringRef> splitWords(StringRef Text, bool IsForWindows,
                                  BumpPtrAllocator &Storage) {
  StringSaver Saver(Storage);
  SmallVector<const char *, 64> Words;
  if (IsForWindows || sys::path::is_separator('\\') || hasWindowsPaths(Text))
    cl::TokenizeWindowsCommandLine(Text, Saver, Words);
  else
    cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

std::string programName(StringRef Path) {
  std::string Name =
      sys::path::filename(Path, sys::path::Style::windows).lower();
  if (StringRef(Name).ends_with(".exe"))
    Name.resize(Name.size() - 4);
  return Name;
}

bool isLauncher(StringRef Path) {
  return is_contained(ArrayRef<StringRef>{"ccache", "sccache", "distcc",
                                          "icecc", "buildcache", "gomacc"},
                      programName(Path));
}

void readDriverMode(ArrayRef<StringRef> Words, bool &IsCl) {
  for (StringRef Word : Words)
    if (Word.consume_front("--driver-mode="))
      IsCl = Word == "cl";
    // A later MSVC build may have overwritten another compiler's response file.
    else if (Word == "/nologo" || Word == "/c")
      IsCl = true;
}

Expected<std::vector<StringRef>> readWords(StringRef Path, bool IsCl,
                                           BumpPtrAllocator &Storage) {
  sys::fs::file_status Status;
  if (!sys::fs::status(Path, Status)) {
    if (!sys::fs::is_regular_file(Status))
      return makeError("the response file '" + Path + "' is not a plain file");
    if (Status.getSize() > CommandExpander::MaxFileSize)
      return makeError("the response file '" + Path + "' is larger than " +
                       Twine(CommandExpander::MaxFileSize >> 20) + " MB");
  }
  ErrorOr<std::string> Text = readTextFile(Path);
  if (!Text)
    return makeError("cannot read the response file '" + Path +
                     "': " + Text.getError().message());
  return splitWords(*Text, IsCl, Storage);
}

} // namespace

struct CommandExpander::Expansion {
  StringRef Directory;
  ExpandedCommand &Result;
  /// The response files that are being read, outermost first.
  std::vector<std::string> Open = {};
  /// Names of response files count too, since those may all be empty.
  size_t WordsMet = 0;
};

bool CommandExpander::isShared(StringRef Key) {
  // The top bit is spared for the set's own markers.
  const uint64_t Id = xxHash64(Key) >> 1;
  std::lock_guard Guard(Lock);
  return !Seen.insert(Id).second;
}

Error CommandExpander::appendFile(StringRef Name, Expansion &State) {
  std::string Path =
      absolutePath(State.Directory, hostPath(State.Directory, Name));
  // Some tools name a nested file from the one that holds it.
  if (!State.Open.empty() && !sys::fs::exists(Path)) {
    StringRef Holder = sys::path::parent_path(State.Open.back());
    if (std::string Beside = absolutePath(Holder, hostPath(Holder, Name));
        sys::fs::exists(Beside))
      Path = Beside;
  }
  if (is_contained(State.Open, Path))
    return makeError("the response file '" + Path + "' includes itself");
  if (State.Open.size() == MaxDepth)
    return makeError("response files nest more than " + Twine(MaxDepth) +
                     " deep at '" + Path + "'");

  const bool IsCl = State.Result.IsCl;
  std::vector<StringRef> Own;
  ArrayRef<StringRef> Words;
  if (std::string Key = Path + (IsCl ? "/" : "-"); isShared(Key)) {
    const SharedFile &File = Shared.get(Key, [&] {
      SharedFile Read;
      Read.Failure =
          toString(readWords(Path, IsCl, Read.Storage).moveInto(Read.Words));
      return Read;
    });
    if (!File.Failure.empty())
      return makeError(File.Failure);
    Words = File.Words;
  } else {
    if (Error Failure =
            readWords(Path, IsCl, State.Result.Storage).moveInto(Own))
      return Failure;
    Words = Own;
  }
  State.Open.push_back(std::move(Path));
  Error Outcome = append(Words, State);
  State.Open.pop_back();
  return Outcome;
}

Error CommandExpander::append(ArrayRef<StringRef> Words, Expansion &State) {
  readDriverMode(Words, State.Result.IsCl);
  for (StringRef Word : Words) {
    // Opening a file costs as much as a hundred words do.
    State.WordsMet += Word.starts_with("@") ? 100 : 1;
    if (State.WordsMet > MaxWords)
      return makeError("its response files expand to more than " +
                       Twine(MaxWords) + " arguments or " +
                       Twine(MaxWords / 100) + " files");
    if (!Word.consume_front("@"))
      State.Result.Words.push_back(Word);
    else if (Error Failure = appendFile(Word, State))
      return Failure;
  }
  return Error::success();
}

Error CommandExpander::expand(const DatabaseEntry &Entry,
                              ExpandedCommand &Result) {
  std::vector<StringRef> All(Entry.Arguments.begin(), Entry.Arguments.end());
  if (All.empty())
    All = splitWords(Entry.Command, /*IsForWindows=*/false, Result.Storage);
  ArrayRef<StringRef> Words = All;
  while (Words.size() > 1 && isLauncher(Words[0]) && !Words[1].starts_with("-"))
    Words = Words.drop_front();
  if (Words.empty())
    return makeError("its command is empty");

  // An unquoted "C:\Program Files\LLVM\bin\clang-cl.exe" falls into pieces.
  Result.Compiler = Words.front();
  for (size_t Last = 0; Last < Words.size(); ++Last) {
    if (Last > 0 && Words[Last].find_first_of("-/@") == 0)
      break;
    if (Words[Last].take_back(4).equals_insensitive(".exe")) {
      Result.Compiler = StringSaver(Result.Storage)
                            .save(join(Words.take_front(Last + 1), " "));
      Words = Words.drop_front(Last);
      break;
    }
  }
  const std::string Name = programName(Result.Compiler);
  Result.IsCl = Name == "cl" || StringRef(Name).contains("clang-cl");
  Expansion State{Entry.Directory, Result};
  return append(Words.drop_front(), State);
}

} // namespace bindcheck::cli
