// GitHub Actions' workflow commands, which it shows beside the changed lines.

#include "base/Wording.h"
#include "support/CheckList.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

static std::string escape(StringRef Text, StringRef Special) {
  std::string Result;
  for (char Next : validText(Text))
    if (Special.contains(Next))
      Result += "%" + toHex(StringRef(&Next, 1));
    else if (Next >= 0 && Next < ' ' && Next != '\t')
      Result += printable(StringRef(&Next, 1));
    else
      Result += Next;
  return Result;
}

static std::string escapeMessage(StringRef Text) {
  return escape(Text, "%\r\n");
}

static std::string escapeProperty(StringRef Text) {
  return escape(Text, "%\r\n:,");
}

void writeGitHub(const RunReport &All, raw_ostream &OS) {
  auto NameOf = [&](StringRef Path) {
    return All.relative(Path).value_or(Path.str());
  };
  for (const Finding &Each : All.Findings) {
    const StringRef Check = checkInfo(Each.Check).Name;
    std::string Message = Each.Message + " [" + Check.str() + "]";
    for (const Note &Extra : Each.Notes) {
      Message += "\n";
      if (Extra.At && Extra.At != Each.At)
        Message += NameOf(Extra.At.path()) + ":" +
                   utostr(All.Texts.lineAndColumn(Extra.At).Line) + ": ";
      Message += "note: " + Extra.Message;
    }
    const auto [Line, Column] = All.Texts.lineAndColumn(Each.At);
    OS << "::warning file=" << escapeProperty(NameOf(Each.At.path()))
       << ",line=" << Line << ",col=" << Column << ",title=" << Check
       << "::" << escapeMessage(Message) << "\n";
  }
  for (const Problem &Each : All.Problems) {
    OS << "::error ";
    if (!Each.File.empty())
      OS << "file=" << escapeProperty(NameOf(Each.File)) << ",";
    OS << "title=bindcheck::" << escapeMessage(Each.Message) << "\n";
  }
}

} // namespace bindcheck::tool
