// JUnit's XML, for Jenkins and TeamCity. A finding is a failed test, and what
// could not be checked is a test with an error.

#include "base/Wording.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

/// XML cannot hold control characters, U+FFFE or U+FFFF, even as references.
static std::string escape(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  ListSeparator LineEnd("&#10;");
  for (StringRef Line : split(Text, '\n')) {
    OS << LineEnd;
    std::string Clean = printable(Line);
    for (StringRef Forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"})
      for (size_t At = 0;
           (At = Clean.find(Forbidden, At)) != std::string::npos;)
        Clean.replace(At, Forbidden.size(), "\xEF\xBF\xBD");
    printHTMLEscaped(Clean, OS);
  }
  return Escaped;
}

void writeJUnit(Outcome &Checked, const ProjectPaths &Paths, raw_ostream &OS) {
  const ArrayRef<Finding> Findings = Checked.Result.Findings;
  const ArrayRef<Problem> Problems = Checked.Problems;
  // Jenkins takes a report with no test for a failure, so a complete run counts
  // as one that passed.
  const bool IsComplete = Problems.empty();
  const std::string Counts =
      "name=\"bindcheck\" tests=\"" +
      utostr(Findings.size() + Problems.size() + IsComplete) +
      "\" failures=\"" + utostr(Findings.size()) + "\" errors=\"" +
      utostr(Problems.size()) + "\"";
  OS << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
     << "<testsuites " << Counts << ">\n  <testsuite " << Counts << ">\n";
  if (IsComplete)
    OS << "    <testcase classname=\"bindcheck\" name=\"everything "
       << (Checked.Result.Failures.leavesCodeOut() ? "that is not excluded "
                                                   : "")
       << "could be checked\"/>\n";

  for (const Finding &Found : Findings) {
    const StringRef Check = checkInfo(Found.Check).Name;
    const std::string Path = Paths.shortened(Found.At.path());
    const auto [Line, Column] = Checked.Texts.lineAndColumn(Found.At);
    // The name has no line in it, so that the test keeps its history.
    OS << "    <testcase classname=\"" << Check << "\" name=\""
       << escape(Path + ": " + Found.Subject) << "\" file=\"" << escape(Path)
       << "\" line=\"" << Line
       << "\">\n      <properties><property name=\"severity\" value=\""
       << nameOf(Found.Harm) << "\"/></properties>\n      <failure type=\""
       << Check << "\" message=\"" << escape(Found.Message) << "\">"
       << escape(Path) << ":" << Line << ":" << Column << ": "
       << escape(describeInFull(Found, Checked.Texts, Paths))
       << "</failure>\n    </testcase>\n";
  }
  for (const Problem &Trouble : Problems)
    OS << "    <testcase classname=\"bindcheck\" name=\""
       << escape(Trouble.File.empty() ? "the project"
                                      : Paths.shortened(Trouble.File))
       << " could not be checked\">\n      <error message=\""
       << escape(Trouble.Message) << "\">" << escape(Trouble.Details)
       << "</error>\n    </testcase>\n";
  OS << "  </testsuite>\n</testsuites>\n";
}

} // namespace bindcheck::tool
