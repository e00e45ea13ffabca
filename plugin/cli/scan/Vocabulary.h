// The words that show that a file can hold wrappers or binds.

#ifndef BINDCHECK_PLUGIN_CLI_VOCABULARY_H
#define BINDCHECK_PLUGIN_CLI_VOCABULARY_H

#include "support/Options.h"
#include "llvm/ADT/StringMap.h"
#include <bitset>

namespace bindcheck::cli {

/// A set of the following.
using Meanings = uint16_t;

namespace meaning {
/// A wrapper macro, or a macro that leads to one.
inline constexpr Meanings Wrapper = 1 << 0;
/// FAngelscriptBinds, or a macro that leads to it.
inline constexpr Meanings Binder = 1 << 1;
/// Its findings depend on the file that is being compiled.
inline constexpr Meanings PerSource = 1 << 2;
/// Something that a header declares with the help of FAngelscriptBinds.
inline constexpr Meanings Helper = 1 << 3;
/// A template with binds, or a member of one, or a class with such a member.
inline constexpr Meanings BindTemplate = 1 << 4;
/// The rest belong to the word itself, and do not pass to a macro.
inline constexpr Meanings Inherited =
    Wrapper | Binder | PerSource | Helper | BindTemplate;
inline constexpr Meanings BindCall = 1 << 5;
inline constexpr Meanings LambdaCall = 1 << 6;
/// The start of a macro's name, which may be pasted to the rest.
inline constexpr Meanings Fragment = 1 << 7;
/// One of the forty macros, whose meaning is not up to its definition.
inline constexpr Meanings Fixed = 1 << 8;
} // namespace meaning

class Vocabulary {
public:
  Vocabulary();

  /// Adds the words that matter under \p Opts.
  void add(const Options &Opts);

  /// Whether that was news.
  bool learn(llvm::StringRef Word, Meanings Means);

  Meanings lookup(llvm::StringRef Word) const {
    return Outlines[outline(Word)] ? Words.lookup(Word) : 0;
  }

  /// The meanings of the words that match \p Glob, in which `*` stands for a
  /// macro's argument.
  Meanings lookupPasted(llvm::StringRef Glob) const;

private:
  static constexpr size_t OutlineCount = 1 << 14;

  /// Rules out most identifiers at less cost than a hash.
  static size_t outline(llvm::StringRef Word) {
    return (Word.size() * 1021 + static_cast<size_t>(Word.front()) * 127 +
            static_cast<size_t>(Word.back())) %
           OutlineCount;
  }

  llvm::StringMap<Meanings> Words;
  std::bitset<OutlineCount> Outlines;
};

} // namespace bindcheck::cli

#endif
