#include "tool/output/CheckPages.h"
#include "base/Wording.h"
#include "tool/base/Disk.h"
#include "tool/base/WholeFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

struct Page {
  StringLiteral Name;
  StringLiteral Text;
};

constexpr Page Pages[] = {
#include "CheckPages.inc"
};

} // namespace

StringRef pageOf(CheckId Check) {
  for (const Page &Candidate : Pages)
    if (Candidate.Name == checkInfo(Check).Name)
      return Candidate.Text;
  return {};
}

Expected<StringRef> pageNamed(StringRef Name) {
  const std::string FullName =
      (Name.starts_with("bindcheck-") ? "" : "bindcheck-") + Name.str();
  std::vector<StringRef> Names;
  for (const CheckInfo &Check : AllChecks) {
    if (Check.Name == FullName)
      return pageOf(Check.Id);
    Names.push_back(Check.Name);
  }
  return makeError("unknown check " + quote(Name) +
                   suggestNearest(FullName, Names));
}

std::string writePages(StringRef Directory) {
  std::string Folder = joinPath(Directory, "checks");
  if (Directory.empty() || sys::fs::create_directories(Folder))
    return {};
  for (const Page &Each : Pages)
    if (errorToBool(writeWholeFile(joinPath(Folder, Each.Name + ".md"),
                                   withoutLinks(Each.Text))))
      return {};
  return Folder;
}

std::string openingOf(StringRef Page) {
  std::string Opening = Page.split("\n\n").second.split("\n\n").first.str();
  std::replace(Opening.begin(), Opening.end(), '\n', ' ');
  return Opening;
}

std::string withoutLinks(StringRef Markdown) {
  const Regex Link(
      R"(\[([^][]+)\]\((#[-a-z0-9]+|[-./a-zA-Z0-9]+\.md[-#a-z0-9]*)\))");
  std::string Text;
  for (SmallVector<StringRef> Parts; Link.match(Markdown, &Parts);
       Markdown = Markdown.substr(Parts[0].end() - Markdown.begin()))
    Text +=
        (Markdown.take_front(Parts[0].begin() - Markdown.begin()) + Parts[1])
            .str();
  return Text + Markdown.str();
}

std::string asPlainText(StringRef Markdown) {
  const std::string Unlinked = withoutLinks(Markdown);
  std::vector<std::string> Lines;
  bool IsCode = false;
  for (StringRef Line : split(Unlinked, '\n')) {
    if (Line.starts_with("```")) {
      IsCode = !IsCode;
    } else if (IsCode) {
      Lines.push_back("    " + Line.str());
    } else if (!Line.starts_with("|---")) {
      SmallVector<StringRef> Parts;
      (Line.starts_with("#") ? Line.ltrim("# ") : Line).split(Parts, "**");
      std::string &Plain = Lines.emplace_back(join(Parts, ""));
      std::replace(Plain.begin(), Plain.end(), '`', '\'');
    }
  }
  return join(Lines, "\n");
}

} // namespace bindcheck::tool
