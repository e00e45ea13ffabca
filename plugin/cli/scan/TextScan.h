// What one file's text shows, whichever way its conditions fall.

#ifndef BINDCHECK_PLUGIN_CLI_TEXTSCAN_H
#define BINDCHECK_PLUGIN_CLI_TEXTSCAN_H

#include "Vocabulary.h"

#include <vector>

namespace bindcheck::cli {

/// A set of the following.
using Traits = uint16_t;

namespace trait {
/// One file that includes this one shows all that it holds.
inline constexpr Traits Wrappers = 1 << 0;
inline constexpr Traits BindCode = 1 << 1;
/// Each file that includes this one has to be parsed.
inline constexpr Traits PerSource = 1 << 2;
/// It declares something with the help of FAngelscriptBinds.
inline constexpr Traits OffersHelper = 1 << 3;
/// It has the name of such a thing, perhaps by chance.
inline constexpr Traits NamesHelper = 1 << 4;
inline constexpr Traits DefinesBinder = 1 << 5;
/// Something like `.Method("`, perhaps of another class.
inline constexpr Traits CallsWithString = 1 << 6;
inline constexpr Traits DefinesWord = 1 << 7;
/// It cannot be read, or has an #include that cannot be followed.
inline constexpr Traits Unjudged = 1 << 8;
/// It includes, under no condition, a file that was not found.
inline constexpr Traits MissingHeader = 1 << 9;
/// It has binds in a template, which any function body may instantiate.
inline constexpr Traits DependentBinds = 1 << 10;
/// It has the name of such a template, and so may be what instantiates it.
inline constexpr Traits NamesTemplate = 1 << 11;
} // namespace trait

/// Macros are told apart by this. A collision costs a parse, at worst.
uint32_t hashIdentifier(llvm::StringRef Name);

struct TextScan {
  struct Include {
    std::string Name;
    bool IsAngled = false;
    bool IsNext = false;
    bool IsConditional = false;
    /// Name is a macro's.
    bool IsComputed = false;
  };
  std::vector<Include> Includes;

  Traits Holds = 0;
  /// The macros and helpers that gain a meaning here.
  struct Word {
    std::string Name;
    Meanings Means;
    bool IsMacro;
  };
  std::vector<Word> NewWords;
  /// The first argument of each wrapper macro.
  std::vector<std::string> Wrapped;
  /// The words of their parameters' types, each as its hashIdentifier.
  std::vector<uint32_t> WrappedWith;

  /// The macros that it defines or undefines, in order, and how many of those
  /// come before its last #include.
  std::vector<uint32_t> Macros;
  uint32_t EarlyMacros = 0;
  /// The aliases of types that it declares outside any class.
  std::vector<uint32_t> Aliases;
  /// It has an #if that is not its include guard.
  bool HasConditions = false;
  /// The macros that its conditions name.
  std::vector<uint32_t> Tested;
  /// Code comes before an #include.
  bool HasEarlyCode = false;
  /// It cannot compile: it has an #error or an unmatched bracket, and no #if.
  bool IsBroken = false;
};

TextScan scanText(std::string Text, const Vocabulary &Words);

} // namespace bindcheck::cli

#endif
