#include "tool/output/CheckPages.h"
#include "base/Wording.h"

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

std::string openingOf(StringRef Page) {
  std::string Opening = Page.split("\n\n").second.split("\n\n").first.str();
  std::replace(Opening.begin(), Opening.end(), '\n', ' ');
  return Opening;
}

} // namespace bindcheck::tool
