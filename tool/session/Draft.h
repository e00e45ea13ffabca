// A session that follows the edits of a few sources within a moment.
//
// It parses those apart from their unity files, each on a preamble of its own,
// and holds everything else still. That is not how the build reads them, so its
// findings are only a forecast of a whole check's.

#ifndef BINDCHECK_TOOL_SESSION_DRAFT_H
#define BINDCHECK_TOOL_SESSION_DRAFT_H

#include "tool/parse/OpenSources.h"
#include "tool/session/Session.h"

namespace bindcheck::tool {

class Draft {
public:
  /// Follows the request's OpenSources. \p Preambles must outlive the result.
  static llvm::Expected<Draft> make(Request Run, const Host &World,
                                    OpenSources &Preambles,
                                    llvm::ArrayRef<EditedText> Texts);

  enum class Update : uint8_t {
    /// No file that it has read has changed.
    NotNeeded,
    Done,
    /// It is as it was, since the host lost interest.
    GivenUp,
    /// A header has changed, or the includes that a source starts with.
    Impossible,
  };
  /// \p Texts take the place of all earlier ones.
  Update update(const Host &World, llvm::ArrayRef<EditedText> Texts);

  /// Gets ready for an edit of that source.
  void expectEditOf(llvm::StringRef RealPath, llvm::ArrayRef<EditedText> Texts);

  Session &session() { return *Checked; }

private:
  Draft(std::unique_ptr<Session> Checked, OpenSources &Preambles)
      : Checked(std::move(Checked)), Preambles(&Preambles) {}
  void noteEdited(llvm::ArrayRef<EditedText> Texts);

  std::unique_ptr<Session> Checked;
  OpenSources *Preambles;
  /// The files that may differ from what was parsed.
  std::set<std::string> EditedPaths;
};

} // namespace bindcheck::tool

#endif
