// One parse: what is asked for, and what comes of it.

#ifndef BINDCHECK_TOOL_PARSE_PARSEJOB_H
#define BINDCHECK_TOOL_PARSE_PARSEJOB_H

#include "support/CheckList.h"
#include "tool/parse/Dependencies.h"

namespace bindcheck::tool {

struct ParseJob {
  std::string Directory;
  /// For Clang's driver.
  std::vector<std::string> Words;
  /// The options that change what is read. The others apply to the facts later.
  std::string MacroName;
  std::string DynamicSuffix;
  std::string WrapperSuffix;
  CheckSet ChecksToRead;
  bool SkipsBodies = false;
  /// A missing header is then an error like any other.
  bool GoesOnAfterFatalErrors = false;
  /// Sources of a unity file that are to be read as if they were empty.
  std::vector<std::string> LeftOutSources;
  /// To be read in place of the main file, which need not exist.
  std::optional<std::string> MainText;
  /// They are no part of what the cache knows a job by, since the hashes of the
  /// files that it reads stand for them.
  std::vector<EditedText> EditedTexts;
  /// The real path of the source, if it is one of Request::OpenSources.
  std::string OpenSource;

  bool WritesPreamble = false;
  /// The file that the preamble is written to, or read from; empty for neither.
  std::string PreambleFile;
  /// The preamble that the one to be written is parsed on top of, if any.
  std::string BasePreambleFile;
  /// The preamble stands for the leading includes of a source, which the build
  /// itself reads as text.
  bool SharesLeadingIncludes = false;
  /// These two are as in PreambleContents.
  bool PreambleHasBinds = false;
  std::vector<std::string> PreambleFilesWithErrors;

  /// The files through which a Standby talks to its worker. That empties Order
  /// when it is idle, and reads it when Gate is no longer locked.
  struct LateText {
    std::string Gate, Order, Result;

    template <typename Archive> void transfer(Archive &A) {
      A(Gate, Order, Result);
    }
  } Late;
  /// From an earlier result for the same preamble file.
  std::string DeclarationsToLoad;

  llvm::StringRef preambleToRead() const {
    return WritesPreamble ? BasePreambleFile : PreambleFile;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Directory, Words, MacroName, DynamicSuffix, WrapperSuffix, ChecksToRead,
      SkipsBodies, GoesOnAfterFatalErrors, LeftOutSources, MainText,
      EditedTexts, OpenSource, WritesPreamble, PreambleFile, BasePreambleFile,
      SharesLeadingIncludes, PreambleHasBinds, PreambleFilesWithErrors, Late,
      DeclarationsToLoad);
  }
};

struct ParseError {
  std::string Message;
  /// With its notes, as the compiler prints it.
  std::string Text;
  bool IsFatal = false;
  /// The header that an #include did not find, if that is the error.
  std::string MissingHeader;
  /// The real paths of the file that it is in, and of the source that includes
  /// that, which may be a member of a unity file. Each is empty if unknown.
  std::string File;
  std::string Source;

  template <typename Archive> void transfer(Archive &A) {
    A(Message, Text, IsFatal, MissingHeader, File, Source);
  }
};

/// A file as it was when it was parsed.
struct ParsedText {
  uint64_t RealPathHash = 0;
  uint64_t ContentHash = 0;

  bool operator==(const ParsedText &Other) const {
    return RealPathHash == Other.RealPathHash &&
           ContentHash == Other.ContentHash;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(RealPathHash, ContentHash);
  }
};

struct ParseResult {
  /// From storeFacts; empty when the parse never came to its end.
  std::string Facts;
  /// Those of an open source's leading includes; see OpenSources.h.
  std::string FactsOfIncludes;
  /// The unit has to be parsed again without its preamble, as when the language
  /// options differ.
  bool RefusedPreamble = false;
  /// Of a preamble: it was written, and a unit can be parsed on top of it.
  bool IsReusable = false;
  bool HasBinds = false;
  /// Of a preamble: it could have, but its file could not be written.
  bool IsUnsaved = false;
  std::vector<ParseError> Errors;
  /// What Clang said of the flags that it went without.
  std::vector<std::string> IgnoredFlags;
  /// Inputs is dropped once it has served the cache. Texts stays, for fixes.
  Dependencies Inputs;
  std::vector<ParsedText> Texts;
  /// Of an open source: what it took from its preamble, by LoadedDeclarations.
  std::string LoadedDeclarations;
  /// Why there is no result at all, and what the process printed.
  std::string Failure;
  std::string FailureOutput;

  bool isCutShort() const {
    return Facts.empty() || llvm::any_of(Errors, [](const ParseError &Error) {
             return Error.IsFatal;
           });
  }

  bool hasRead(llvm::StringRef RealPath) const {
    return llvm::any_of(
        Texts, [Hash = llvm::xxHash64(RealPath)](const ParsedText &Text) {
          return Text.RealPathHash == Hash;
        });
  }

  bool compiles() const { return !Facts.empty() && Errors.empty(); }

  /// Whether the same files would give the same result again. A missing header
  /// is among the dependencies, but a full disk or a timeout is not.
  bool isRepeatable() const {
    return !Facts.empty() && !IsUnsaved &&
           llvm::none_of(Errors, [](const ParseError &Error) {
             return Error.IsFatal && Error.MissingHeader.empty();
           });
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Facts, FactsOfIncludes, RefusedPreamble, IsReusable, HasBinds, IsUnsaved,
      Errors, IgnoredFlags, Inputs, Texts, LoadedDeclarations, Failure,
      FailureOutput);
  }
};

inline ParseResult failedParse(const llvm::Twine &Why) {
  ParseResult Result;
  Result.Failure = Why.str();
  return Result;
}

/// Carries a job out. Threads may call it at once.
using ParseFunction = std::function<ParseResult(const ParseJob &)>;

} // namespace bindcheck::tool

#endif
