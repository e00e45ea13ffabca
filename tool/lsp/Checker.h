// Keeps checking a workspace as it changes, on a thread of its own.
//
// Each change is followed by a whole check, which is the command's. Before
// that, an edit that a Draft can follow gets a quick one. A draft is used only
// while it agrees with the whole checks.

#ifndef BINDCHECK_TOOL_LSP_CHECKER_H
#define BINDCHECK_TOOL_LSP_CHECKER_H

#include "tool/lsp/Landmarks.h"
#include "tool/lsp/Report.h"
#include "tool/lsp/TextsToCheck.h"
#include "tool/lsp/Workspace.h"
#include "tool/parse/Worker.h"
#include "tool/session/Draft.h"
#include "tool/session/Gist.h"

namespace bindcheck::tool::lsp {

/// These are called on the checker's threads.
struct Listener {
  std::function<void(Report)> OnReport;
  /// A line about a check that may be long. Its report ends the progress.
  std::function<void(std::string)> OnProgress;
};

class Checker {
public:
  Checker(Request Given, std::vector<std::string> Folders,
          std::string Executable, Listener Client);
  Checker(const Checker &) = delete;
  Checker &operator=(const Checker &) = delete;
  ~Checker();

  // These give up the work that they make stale.

  /// The editor's texts, with the one that it changed last in front.
  void setOpenFiles(std::vector<EditedText> Texts);
  void noteChangeOnDisk();

private:
  using Clock = std::chrono::steady_clock;
  class Task;

  void announceNews();
  void work();
  void respondToNews();
  void checkWhole();
  void prepareDraft(Request Run, std::vector<std::string> Sources,
                    const Gist &Wanted);
  void setAside(llvm::ArrayRef<std::string> Sources,
                llvm::ArrayRef<std::string> Proven);
  bool report(Session &Checked);

  const Disk Files = Disk::real();
  const std::string Executable;
  const unsigned TimeoutSeconds;
  const Listener Client;
  /// A shared preamble takes long, and seldom becomes stale.
  Workers PreambleWorkers;

  std::mutex Lock;
  std::condition_variable NewsCame;
  // The lock guards these.
  bool HasNews = false;
  bool IsStopping = false;
  bool IsNewOnDisk = false;
  std::vector<EditedText> NewOpen;
  Task *Running = nullptr;

  // These are the thread's own.
  Workspace Window;
  Landmarks Watched{Files};
  std::vector<EditedText> Open;
  TextsToCheck Texts;
  bool HasReported = false;
  bool HasChangedOnDisk = true;
  std::optional<Clock::time_point> WholeCheckTime;
  /// The files with errors that no unsaved text is to blame for.
  llvm::StringSet<> BrokenFiles;
  std::string PagesFolder;
  OpenSources Preambles{Files, Executable, TimeoutSeconds};
  std::optional<Draft> Quick;
  /// The sources that do not give the same when they are parsed apart.
  llvm::StringSet<> Inseparable;

  llvm::thread Thread;
};

} // namespace bindcheck::tool::lsp

#endif
