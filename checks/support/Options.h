// The options that all front ends share.

#ifndef BINDCHECK_SUPPORT_OPTIONS_H
#define BINDCHECK_SUPPORT_OPTIONS_H

#include "engine/Delegates.h"
#include "support/CheckList.h"
#include "support/Severity.h"
#include "llvm/Support/Error.h"
#include <map>

namespace bindcheck {

struct Options {
  static constexpr llvm::StringLiteral Keys[] = {
      "checks",         "exclude",          "macro-name",  "dynamic-suffix",
      "wrapper-suffix", "registered-types", "min-severity"};

  /// An entry of CheckOptions that is for the executable alone.
  static constexpr llvm::StringLiteral BaselineKey = "bindcheck.baseline";

  CheckSet Checks = defaultChecks();
  /// A valid regular expression, or empty.
  std::string Exclude;
  std::string MacroName = engine::DefaultMacroName.str();
  std::string DynamicSuffix = engine::DefaultDynamicSuffix.str();
  std::string WrapperSuffix = engine::DefaultWrapperSuffix.str();
  /// Script type names and the orders at which they are registered.
  std::map<std::string, int64_t, std::less<>> RegisteredTypes;
  Severity MinSeverity = Severity::Low;

  /// The options that change what the reader makes of a file.
  using WrapperNames =
      std::tuple<llvm::StringRef, llvm::StringRef, llvm::StringRef>;
  WrapperNames wrapperNames() const {
    return {MacroName, DynamicSuffix, WrapperSuffix};
  }

  /// Sets one of Keys. `checks`, `exclude` and `registered-types` add to what
  /// is there. \p OtherKeys are the front end's own, for the suggestion that
  /// follows an unknown key.
  llvm::Error set(llvm::StringRef Key, llvm::StringRef Value,
                  llvm::ArrayRef<llvm::StringRef> OtherKeys = {});

  /// Takes one entry of clang-tidy's CheckOptions: `bindcheck.KEY`,
  /// `bindcheck-CHECK.KEY` or a bare KEY. Other modules' entries are ignored.
  llvm::Error setTidyOption(llvm::StringRef Name, llvm::StringRef Value);

  /// For each of Keys, the value to give to `set` to get these options from the
  /// defaults.
  std::map<llvm::StringRef, std::string> settings() const;

  /// Applies clang-tidy globs, which may also name other modules' checks.
  void applyGlobs(llvm::StringRef Globs);

  static CheckSet defaultChecks();
};

} // namespace bindcheck

#endif
