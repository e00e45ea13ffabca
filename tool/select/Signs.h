// The words without which a compilation can have nothing to check.
//
// A wrapper is a use of a macro, and `#define` has to spell a macro's name out.
// A bind is a call of one of the binder's functions, so both the class and the
// function have to be named somewhere. It makes no difference where, or under
// which `#if`.

#ifndef BINDCHECK_TOOL_SELECT_SIGNS_H
#define BINDCHECK_TOOL_SELECT_SIGNS_H

#include "tool/select/RawTokens.h"
#include "llvm/ADT/StringMap.h"
#include <bitset>

namespace bindcheck::tool {

/// A set of the following.
using Signs = uint8_t;

namespace sign {
/// The name of a wrapper or BIND macro.
inline constexpr Signs WrapperMacro = 1 << 0;
/// FAngelscriptBinds, other than in `FAngelscriptBinds;`, `&` or `*`, none of
/// which can be its definition.
inline constexpr Signs Binder = 1 << 1;
/// The name of a function that binds, or a member of the binder whose name a
/// macro supplies, outside the binder's own definition.
inline constexpr Signs BindCall = 1 << 2;
/// The name of a function that gives a delegate a lambda.
inline constexpr Signs LambdaCall = 1 << 3;

// The rest are not found in a file's text, but by following its includes.

/// A file that cannot be read, or an #include that cannot be followed.
inline constexpr Signs Unknown = 1 << 4;
/// An #include under no condition that leads to no file.
inline constexpr Signs MissingHeader = 1 << 5;
/// A file that the user named.
inline constexpr Signs NamedFile = 1 << 6;
} // namespace sign

/// Whether \p Found is enough for a wrapper or a bind.
constexpr bool mayHoldBinds(Signs Found) {
  return (Found & sign::WrapperMacro) ||
         ((Found & sign::Binder) && (Found & sign::BindCall));
}

class Vocabulary {
public:
  /// \p MacroStems are the values of the option `macro-name`.
  explicit Vocabulary(llvm::ArrayRef<std::string> MacroStems);

  Signs signsOf(llvm::StringRef Word) const {
    return HasShape[shapeOf(Word)] ? Words.lookup(Word) : 0;
  }

private:
  static constexpr size_t ShapeCount = 1 << 13;

  /// Rules out most words at less cost than a hash.
  static size_t shapeOf(llvm::StringRef Word) {
    return (Word.size() * 128 + static_cast<uint8_t>(Word.front())) %
           ShapeCount;
  }
  void add(llvm::StringRef Word, Signs Meaning);

  llvm::StringMap<Signs> Words;
  std::bitset<ShapeCount> HasShape;
};

/// Is given the tokens of one file, in order.
class SignFinder {
public:
  explicit SignFinder(const Vocabulary &Words) : Words(Words) {}

  void readCode(RawTokens Tokens) { read(Tokens, /*IsDefinition=*/false); }
  /// \p Tokens are what follows `#define`.
  void readDefinition(RawTokens Tokens) { read(Tokens, /*IsDefinition=*/true); }

  Signs signs() const { return Found; }

private:
  void read(RawTokens Tokens, bool IsDefinition);

  const Vocabulary &Words;
  Signs Found = 0;
  /// `struct FAngelscriptBinds` has been read, but not yet its brace.
  bool IsBeforeBinderBody = false;
  /// The braces that are open inside the binder's definition.
  unsigned BinderDepth = 0;
};

} // namespace bindcheck::tool

#endif
