#include "Vocabulary.h"
#include "engine/Binder.h"
#include "engine/Delegates.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace bindcheck::cli {

/// Shorter pieces, such as `F` and `_`, are part of every name.
static constexpr size_t MinFragment = 4;

Vocabulary::Vocabulary() {
  learn(engine::BindsClassName, meaning::Binder);
  for (const engine::BindFunction &Function : engine::BindFunctions)
    learn(Function.Name, meaning::BindCall);
  for (const engine::ClassFunction &Function : engine::ClassFunctions)
    learn(Function.Name, meaning::BindCall);
}

void Vocabulary::add(const Options &Opts) {
  for (engine::MacroShape Shape : engine::MacroShape::all()) {
    const std::string Name = Shape.name(Opts.MacroName);
    learn(Name, meaning::Fixed |
                    (Shape.IsBind ? meaning::PerSource : meaning::Wrapper));
    for (size_t Size = MinFragment; Size < Name.size(); ++Size)
      learn(StringRef(Name).take_front(Size), meaning::Fragment);
  }
  if (Opts.Checks.contains(CheckId::DanglingCallback))
    for (StringRef Function : engine::LambdaFunctions)
      learn(Function, meaning::LambdaCall);
}

bool Vocabulary::learn(StringRef Word, Meanings Means) {
  Meanings &Known = Words[Word];
  if ((Known & meaning::Fixed) || (Known | Means) == Known)
    return false;
  Known |= Means;
  Outlines.set(outline(Word));
  return true;
}

Meanings Vocabulary::lookupPasted(StringRef Glob) const {
  if (Glob.size() - Glob.count('*') < MinFragment)
    return 0;
  Expected<GlobPattern> Pattern = GlobPattern::create(Glob);
  if (!Pattern) {
    consumeError(Pattern.takeError());
    return 0;
  }
  Meanings Found = 0;
  for (const auto &Word : Words)
    if ((Word.second & meaning::Inherited & ~Found) &&
        Pattern->match(Word.first()))
      Found |= Word.second & meaning::Inherited;
  return Found;
}

} // namespace bindcheck::cli
