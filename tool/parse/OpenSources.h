// Parses the sources that are being edited, again and again.
//
// Most of a source's parse goes to the headers that it starts with. So each
// gets a preamble of those, on top of the one that its unit has.

#ifndef BINDCHECK_TOOL_PARSE_OPENSOURCES_H
#define BINDCHECK_TOOL_PARSE_OPENSOURCES_H

#include "tool/parse/Standby.h"

namespace bindcheck::tool {

class OpenSources {
public:
  OpenSources(const Disk &Files, std::string Executable,
              unsigned TimeoutSeconds)
      : Files(Files), NextWorker(std::move(Executable), TimeoutSeconds) {}

  /// Makes the source's preamble first, unless that is still current. Threads
  /// may call it at once, for different jobs.
  ParseResult parse(const ParseJob &Job, const ParseFunction &Parse);

  // These two are for a job that parse() has had, and whose headers have not
  // changed since.

  /// Gives nothing if the source now starts otherwise.
  std::optional<ParseResult> parseAgain(const ParseJob &Job,
                                        const ParseFunction &Parse,
                                        llvm::function_ref<bool()> IsStale);
  /// Gets ready for the next parseAgain to be of this job.
  void expect(const ParseJob &Job);

  /// Deletes the preambles of all other sources, and expects no parse.
  void keepOnly(llvm::ArrayRef<std::string> RealPaths);

private:
  struct Includes {
    std::string Text;
    /// Of the file that they were parsed on top of.
    llvm::sys::fs::UniqueID BaseId{0, 0};
    TemporaryFile File;
    ParseResult Result;
    /// From the last parse on top of them.
    std::string LoadedDeclarations;

    bool areUsable() const {
      return Result.IsReusable && !Result.RefusedPreamble;
    }
  };

  Includes &includesOf(const ParseJob &Job);
  std::string textOf(const ParseJob &Job) const;
  static bool fits(const Includes &Known, const ParseJob &Job,
                   llvm::StringRef Text);
  bool areHeadersCurrent(const Includes &Known, const ParseJob &Job) const;
  static ParseJob jobForRest(const Includes &Known, ParseJob Job,
                             std::string Text);
  static ParseResult parseRest(Includes &Known, const ParseJob &Job,
                               llvm::StringRef Text,
                               const ParseFunction &ParseRest,
                               const ParseFunction &ParseWhole);

  const Disk &Files;
  std::mutex Lock;
  /// By the source, and the hash of the rest of its job.
  std::map<std::pair<std::string, uint64_t>, Includes> ByJob;
  Standby NextWorker;
};

} // namespace bindcheck::tool

#endif
