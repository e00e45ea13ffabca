#include "tool/analysis/SharedFixes.h"

using namespace llvm;

namespace bindcheck::tool {

void SharedFixes::addBuild(const Facts &Model, ArrayRef<Finding> Findings) {
  Build &Added = Builds.emplace_back();
  auto AddRange = [&](Location Begin, Location End) {
    Added.ReadRanges[Model.position(Begin)] = Model.position(End);
  };
  for (const Wrapper &Macro : Model.Wrappers)
    AddRange(Macro.Begin, Macro.End);
  for (const WrapperBind &Macro : Model.WrapperBinds)
    AddRange(Macro.Begin, Macro.End);
  for (const Callback &Call : Model.Callbacks)
    AddRange(Call.Function.At, Call.LambdaAt);
  for (const Bind &Call : Model.Binds) {
    if (!Call.Text)
      continue;
    const LiteralPieces Pieces = Model.Source->pieces(Call.Text);
    for (auto [Piece, Next] : zip(Pieces, drop_begin(Pieces)))
      if (Piece.IsVerbatim && !(Piece.IsArgument && Call.When.Run->Macro))
        Added.ReadRanges[Piece.At] = Piece.At + (Next.Begin - Piece.Begin);
  }
  for (const Finding &Found : Findings)
    for (const Edit &Change : Found.Fix)
      Added.ProposedEdits.emplace(Change.At, Change.Replacement);
}

bool SharedFixes::Build::disputes(const Edit &Change) const {
  auto After = ReadRanges.upper_bound(Change.At);
  return After != ReadRanges.begin() &&
         !(std::prev(After)->second < Change.At) &&
         ProposedEdits.count({Change.At, Change.Replacement}) == 0;
}

void SharedFixes::dropDisputed(MutableArrayRef<Finding> Findings) const {
  auto IsDisputed = [&](const Edit &Change) {
    return any_of(Builds,
                  [&](const Build &Other) { return Other.disputes(Change); });
  };
  for (Finding &Found : Findings)
    if (any_of(Found.Fix, IsDisputed))
      Found.Fix.clear();
}

} // namespace bindcheck::tool
