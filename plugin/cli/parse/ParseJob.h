// One parse: what is asked for, and what comes of it.

#ifndef BINDCHECK_PLUGIN_CLI_PARSEJOB_H
#define BINDCHECK_PLUGIN_CLI_PARSEJOB_H

#include "Dependencies.h"
#include "support/Options.h"

namespace bindcheck::cli {

/// Options, in a shape that a record can hold.
struct StoredOptions {
  StoredOptions() = default;
  explicit StoredOptions(const Options &Opts);
  Options restore() const;

  /// Keys and values by turns, for Options::set.
  std::vector<std::string> Settings;

  template <typename Archive> void transfer(Archive &A) { A(Settings); }
};

struct ParseRequest {
  std::string Directory;
  /// For Clang's driver.
  std::vector<std::string> Words;
  StoredOptions Opts;
  bool SkipsBodies = false;
  /// The headers whose function bodies are skipped, besides the standard ones.
  std::vector<std::string> PlainHeaders;
  std::vector<std::string> StandardDirectories;

  template <typename Archive> void transfer(Archive &A) {
    A(Directory, Words, Opts, SkipsBodies, PlainHeaders, StandardDirectories);
  }
};

struct ParseError {
  std::string Message;
  /// With its notes, as the compiler prints it.
  std::string Text;
  bool IsFatal = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Message, Text, IsFatal);
  }
};

struct ParseResult {
  /// From storeFacts; empty when the parse never came to its end.
  std::string Facts;
  bool NeedsSkippedBodies = false;
  std::vector<ParseError> Errors;
  /// What the driver said of the flags that it went without.
  std::vector<std::string> IgnoredFlags;
  Dependencies Inputs;
  /// Why there is no result at all.
  std::string Failure;

  bool isCutShort() const;

  template <typename Archive> void transfer(Archive &A) {
    A(Facts, NeedsSkippedBodies, Errors, IgnoredFlags, Inputs, Failure);
  }
};

} // namespace bindcheck::cli

#endif
