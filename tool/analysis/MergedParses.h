// The facts of several parses, as those of one program.

#ifndef BINDCHECK_TOOL_ANALYSIS_MERGEDPARSES_H
#define BINDCHECK_TOOL_ANALYSIS_MERGEDPARSES_H

#include "support/FactStorage.h"
#include "support/Finding.h"
#include "tool/analysis/ParseFailure.h"

namespace bindcheck::tool {

class MergedParses {
public:
  /// Adds the unit's preamble too, unless that is there already.
  llvm::Error add(const ParsedUnit &Parse);

  /// Each file that includes an inline function and does not call it has read
  /// it alone, at an unknown order. This drops those facts if an FBind in
  /// another file gives them all. To be called after the last add().
  void dropUncalledCopies();

  Facts &facts() { return Model.facts(); }

  /// Gives each parse an entry in \p Errors, if it has none yet.
  void findUnexplainedErrors(llvm::ArrayRef<Finding> Findings,
                             UnexplainedErrors &Errors);

private:
  llvm::Error add(const ParseResult &Parse);

  MergedFacts Model;
  /// Where each parse's compiler errors begin and end among the model's.
  llvm::DenseMap<const ParseResult *, std::pair<size_t, size_t>> ErrorRanges;
};

} // namespace bindcheck::tool

#endif
