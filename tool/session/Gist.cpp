#include "tool/session/Gist.h"
#include "tool/base/Hash.h"

using namespace llvm;

namespace bindcheck::tool {

static uint64_t hashResult(const Outcome &Checked) {
  const Coverage &Counts = Checked.Result.Covered;
  Hash Result =
      Hash().add(Counts.Wrappers).add(Counts.WrapperBinds).add(Counts.Binds);
  for (const Finding &Found : Checked.Result.Findings)
    Result.add(Found.At.path()).add(Found.At.Offset).add(Found.Message);
  std::set<StringRef> FailedFiles;
  for (const Problem &Cause : Checked.Problems)
    FailedFiles.insert(Cause.File);
  for (StringRef Path : FailedFiles)
    Result.add(Path);
  return Result.value();
}

Gist::Gist(const Outcome &Checked)
    : ResultHash(hashResult(Checked)), Texts(Checked.parsedTexts()) {}

bool Gist::agreesWith(const Gist &Other) const {
  return ResultHash == Other.ResultHash && all_of(Texts, [&](const auto &File) {
           const auto Same = Other.Texts.find(File.first);
           return Same == Other.Texts.end() || Same->second == File.second;
         });
}

} // namespace bindcheck::tool
