#include "tool/project/CommandExpander.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr size_t MaxRecentFiles = 64;

/// Splits as clang-tidy splits a database's `command`. That is not what
/// cl::TokenizeGNUCommandLine does, which drops the backslash in '\n'.
void splitPosixWords(StringRef Text, StringSaver &Saver,
                     std::vector<StringRef> &Words) {
  SmallString<256> Word;
  while (!(Text = Text.ltrim()).empty()) {
    Word.clear();
    char OpenQuote = 0;
    const char *Cursor = Text.begin();
    for (; Cursor != Text.end() && (OpenQuote || !isSpace(*Cursor)); ++Cursor) {
      if (*Cursor == '\\' && OpenQuote != '\'' && Cursor + 1 != Text.end())
        Word.push_back(*++Cursor);
      else if (OpenQuote && *Cursor == OpenQuote)
        OpenQuote = 0;
      else if (!OpenQuote && (*Cursor == '"' || *Cursor == '\''))
        OpenQuote = *Cursor;
      else
        Word.push_back(*Cursor);
    }
    Words.push_back(Saver.save(Word.str()));
    Text = Text.drop_front(Cursor - Text.begin());
  }
}

std::vector<StringRef> splitWords(StringRef Text, bool HasWindowsQuoting,
                                  BumpPtrAllocator &Storage) {
  StringSaver Saver(Storage);
  std::vector<StringRef> Words;
  if (!HasWindowsQuoting) {
    splitPosixWords(Text, Saver, Words);
    return Words;
  }
  SmallVector<const char *, 64> Tokens;
  cl::TokenizeWindowsCommandLine(Text, Saver, Tokens);
  return {Tokens.begin(), Tokens.end()};
}

bool isExe(StringRef Path) {
  return Path.take_back(4).equals_insensitive(".exe");
}

std::string programName(StringRef Path) {
  return sys::path::filename(isExe(Path) ? Path.drop_back(4) : Path,
                             sys::path::Style::windows)
      .lower();
}

bool isLauncher(StringRef Path) {
  return is_contained(ArrayRef<StringRef>{"ccache", "sccache", "distcc",
                                          "icecc", "buildcache", "gomacc"},
                      programName(Path));
}

bool isClName(StringRef Compiler) {
  const std::string Name = programName(Compiler);
  return Name == "cl" || StringRef(Name).contains("clang-cl");
}

/// Takes the compiler, and any launcher before it, off the front of \p Words.
StringRef takeCompiler(ArrayRef<StringRef> &Words, BumpPtrAllocator &Storage) {
  while (Words.size() > 1 && isLauncher(Words[0]) && !Words[1].starts_with("-"))
    Words = Words.drop_front();
  // An unquoted C:\Program Files\LLVM\bin\clang-cl.exe falls into pieces.
  size_t PieceCount = 1;
  for (size_t Last = 0; Last < Words.size(); ++Last) {
    if (Last > 0 && Words[Last].find_first_of("-/@") == 0)
      break;
    if (isExe(Words[Last])) {
      PieceCount = Last + 1;
      break;
    }
  }
  const std::string Compiler = join(Words.take_front(PieceCount), " ");
  Words = Words.drop_front(std::min(PieceCount, Words.size()));
  return StringSaver(Storage).save(Compiler);
}

/// A command is quoted by Windows' rules if its compiler is a Windows program.
bool hasWindowsQuoting(StringRef Compiler) {
  return sys::path::is_separator('\\') || isExe(Compiler) ||
         isClName(Compiler) ||
         (Compiler.size() > 1 && isAlpha(Compiler[0]) && Compiler[1] == ':');
}

bool hasWindowsQuoting(const DatabaseEntry &Entry) {
  // The compiler is in the first few words, however those are quoted.
  constexpr size_t LongestStart = 1024;
  BumpPtrAllocator Storage;
  const std::vector<StringRef> Start =
      Entry.Arguments.empty()
          ? splitWords(StringRef(Entry.Command).take_front(LongestStart),
                       /*HasWindowsQuoting=*/true, Storage)
          : std::vector<StringRef>(Entry.Arguments.begin(),
                                   Entry.Arguments.end());
  ArrayRef<StringRef> Words = Start;
  return hasWindowsQuoting(takeCompiler(Words, Storage));
}

void readDriverMode(ArrayRef<StringRef> Words, bool &IsCl) {
  for (StringRef Word : Words)
    if (Word.consume_front("--driver-mode="))
      IsCl = Word == "cl";
    // A later MSVC build may have overwritten another compiler's response file.
    else if (Word == "/nologo" || Word == "/c")
      IsCl = true;
}

} // namespace

struct CommandExpander::Expansion {
  StringRef Directory;
  ExpandedCommand &Result;
  bool HasWindowsQuoting;
  /// The response files that are being read, outermost first.
  std::vector<std::string> OpenFiles = {};
  /// Names of response files count too, since those may all be empty.
  size_t WordsMet = 0;
};

Expected<const CommandExpander::ResponseFile &>
CommandExpander::read(StringRef Path, bool HasWindowsQuoting) {
  const std::string Key = (Path + (HasWindowsQuoting ? "\\" : "/")).str();
  if (auto Recent = RecentFiles.find(Key); Recent != RecentFiles.end())
    return Recent->second;

  if (const ErrorOr<vfs::Status> Status = Files.fileSystem()->status(Path)) {
    if (!Status->isRegularFile())
      return makeError("the response file '" + Path + "' is not a plain file");
    if (Status->getSize() > MaxFileSize)
      return makeError("the response file '" + Path + "' is larger than " +
                       Twine(MaxFileSize >> 20) + " MB");
  }
  const ErrorOr<std::string> Text = Files.readText(Path);
  if (!Text)
    return makeError("cannot read the response file '" + Path +
                     "': " + Text.getError().message());
  ResponseFile &File = RecentFiles[Key];
  File.Words = splitWords(*Text, HasWindowsQuoting, File.Storage);
  return File;
}

Error CommandExpander::appendFile(StringRef Name, Expansion &State) {
  auto PathFrom = [&](StringRef Directory) {
    return Files.absolutePath(Directory, Files.hostPath(Directory, Name));
  };
  std::string Path = PathFrom(State.Directory);
  // Some tools name a nested file from the one that holds it.
  if (!State.OpenFiles.empty() && !Files.exists(Path))
    if (std::string Beside =
            PathFrom(sys::path::parent_path(State.OpenFiles.back()));
        Files.exists(Beside))
      Path = Beside;
  if (is_contained(State.OpenFiles, Path))
    return makeError("the response file '" + Path + "' includes itself");
  if (State.OpenFiles.size() == MaxDepth)
    return makeError("response files nest more than " + Twine(MaxDepth) +
                     " deep at '" + Path + "'");

  Expected<const ResponseFile &> File =
      read(Path, State.HasWindowsQuoting || State.Result.IsCl);
  if (!File)
    return File.takeError();
  State.OpenFiles.push_back(std::move(Path));
  Error Outcome = append(File->Words, State);
  State.OpenFiles.pop_back();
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
  if (RecentFiles.size() > MaxRecentFiles)
    RecentFiles.clear();
  Expansion State{Entry.Directory, Result, hasWindowsQuoting(Entry)};
  std::vector<StringRef> Command(Entry.Arguments.begin(),
                                 Entry.Arguments.end());
  if (Command.empty())
    Command =
        splitWords(Entry.Command, State.HasWindowsQuoting, Result.Storage);
  if (Command.empty())
    return makeError("its command is empty");

  ArrayRef<StringRef> Words = Command;
  Result.Compiler = takeCompiler(Words, Result.Storage);
  Result.IsCl = isClName(Result.Compiler);
  return append(Words, State);
}

} // namespace bindcheck::tool
