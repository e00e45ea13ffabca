// A few files that change with each build and each branch. Not every editor
// reports changes, and none does outside its own folders.

#ifndef BINDCHECK_TOOL_LSP_LANDMARKS_H
#define BINDCHECK_TOOL_LSP_LANDMARKS_H

#include "tool/analysis/Outcome.h"

namespace bindcheck::tool::lsp {

class Landmarks {
public:
  explicit Landmarks(const Disk &Files) : Files(Files) {}

  /// Watches what a check has read that began at \p Start. One that failed has
  /// no \p Checked, and leaves the earlier files watched.
  void watch(llvm::ArrayRef<std::string> Folders, Outcome *Checked,
             llvm::sys::TimePoint<> Start);

  /// Whether one has changed since that check began. \p Open do not count,
  /// since the editor has their texts.
  bool haveChanged(llvm::ArrayRef<EditedText> Open) const;

private:
  void addAround(llvm::StringRef Directory);
  void addInputs(Outcome &Checked);

  const Disk &Files;
  /// When each was last written.
  llvm::StringMap<llvm::sys::TimePoint<>> Times;
};

} // namespace bindcheck::tool::lsp

#endif
