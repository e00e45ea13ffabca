// GitHub Actions' workflow commands, which it shows beside the changed lines.

#include "base/Wording.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

static std::string escape(StringRef Text, StringRef Special) {
  std::string Result;
  while (!Text.empty()) {
    const StringRef Plain = Text.take_front(Text.find_first_of(Special));
    Text = Text.drop_front(Plain.size());
    Result +=
        printable(Plain) + (Text.empty() ? "" : "%" + toHex(Text.take_front()));
    Text = Text.substr(1);
  }
  return Result;
}

static std::string escapeMessage(StringRef Text) {
  return escape(Text, "%\r\n");
}

static std::string escapeProperty(StringRef Text) {
  return escape(Text, "%\r\n:,");
}

void writeGitHub(Outcome &Checked, const ProjectPaths &Paths, raw_ostream &OS) {
  for (const Finding &Found : Checked.Result.Findings) {
    const auto [Line, Column] = Checked.Texts.lineAndColumn(Found.At);
    OS << "::warning file=" << escapeProperty(Paths.shortened(Found.At.path()))
       << ",line=" << Line << ",col=" << Column
       << ",title=" << checkInfo(Found.Check).Name
       << "::" << escapeMessage(describeInFull(Found, Checked.Texts, Paths))
       << "\n";
  }
  for (const Problem &Trouble : Checked.Problems) {
    OS << "::error ";
    if (!Trouble.File.empty())
      OS << "file=" << escapeProperty(Paths.shortened(Trouble.File)) << ",";
    OS << "title=bindcheck::" << escapeMessage(Trouble.Message) << "\n";
  }
}

} // namespace bindcheck::tool
