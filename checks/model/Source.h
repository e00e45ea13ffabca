// Places in the user's source.
//
// Facts hold cheap handles. Turning one into a file and an offset costs more
// than checking a bind does, so that happens only for a finding, or when facts
// are stored.

#ifndef BINDCHECK_MODEL_SOURCE_H
#define BINDCHECK_MODEL_SOURCE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>
#include <tuple>

namespace bindcheck {

/// One object stands for each file, however its path was spelled.
struct SourceFile {
  /// Absolute, with links resolved.
  std::string Path;
  /// The path as the compiler first met it.
  std::string Spelling;
  bool IsSystem = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Path, Spelling, IsSystem);
  }
};

struct Position {
  const SourceFile *File = nullptr;
  /// In bytes from the start of the file, a byte order mark included.
  uint32_t Offset = 0;

  explicit operator bool() const { return File != nullptr; }
  Position operator+(uint32_t Bytes) const { return {File, Offset + Bytes}; }
  bool operator==(Position Other) const {
    return File == Other.File && Offset == Other.Offset;
  }
  bool operator!=(Position Other) const { return !(*this == Other); }
  bool operator<(Position Other) const {
    return std::make_tuple(path(), Offset) <
           std::make_tuple(Other.path(), Other.Offset);
  }
  llvm::StringRef path() const {
    return File ? llvm::StringRef(File->Path) : llvm::StringRef();
  }

  template <typename Archive> void transfer(Archive &A) { A(File, Offset); }
};

/// A handle to a Position.
enum class Location : uint32_t { None, Last = UINT32_MAX };

/// A string literal, with its escapes decoded and its adjacent parts joined, or
/// a string that the code builds from several.
struct Literal {
  llvm::StringRef Value;
  /// A handle to its pieces; zero when there is no literal.
  uint32_t Id = 0;

  explicit operator bool() const { return Id != 0; }
};

/// A header's macro or function template, which has brought text to a bind.
/// Other files may use it too.
struct Carrier {
  llvm::StringRef Name;
  /// Where the macro was named. A template has no such place.
  Position UsedAt;

  template <typename Archive> void transfer(Archive &A) { A(Name, UsedAt); }
};

/// A part of a literal that was written in one place. It ends where the next
/// piece begins. `"void " #Name "()"` has a piece for each of its three parts.
struct LiteralPiece {
  uint32_t Begin = 0;
  Position At;
  /// The run stands in the file byte for byte, so it can be edited there.
  bool IsVerbatim = false;
  /// It came from an argument of the outermost macro invocation.
  bool IsArgument = false;
  /// See SourceMap::noLintInMacros.
  llvm::StringRef NoLint = "";
  /// It is in a macro or a variable that is also used where no bind was read.
  bool HasUnreadUse = false;
  llvm::ArrayRef<Carrier> Carriers = {};

  template <typename Archive> void transfer(Archive &A) {
    A(Begin, At, IsVerbatim, IsArgument, NoLint, HasUnreadUse, Carriers);
  }
};

using LiteralPieces = llvm::SmallVector<LiteralPiece, 4>;

class SourceMap {
public:
  virtual ~SourceMap() = default;
  virtual Position position(Location Loc) = 0;
  /// The checks that NOLINT comments name in the macros that \p Loc passes
  /// through, as globs with commas between them.
  virtual llvm::StringRef noLintInMacros(Location Loc) = 0;
  /// In order, and never empty. The last piece is the closing quote.
  virtual LiteralPieces pieces(const Literal &Text) = 0;
};

} // namespace bindcheck

#endif
