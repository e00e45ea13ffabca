#include "tool/lsp/ProgressBar.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

static std::string tokenOf(int64_t Number) {
  return "bindcheck/" + itostr(Number);
}

void ProgressBar::send(json::Object Value) {
  Out.notify("$/progress", json::Object{{"token", tokenOf(BarCount)},
                                        {"value", std::move(Value)}});
}

void ProgressBar::show(StringRef Line) {
  Line.consume_front("bindcheck: ");
  Text = validText(Line);
  HasEnded = false;
  if (Bar == State::Shown)
    send(json::Object{{"kind", "report"}, {"message", Text}});
  if (Bar != State::None)
    return;
  Bar = State::AskedFor;
  QuestionId = Out.ask("window/workDoneProgress/create",
                       json::Object{{"token", tokenOf(++BarCount)}});
}

void ProgressBar::end() {
  HasEnded = true;
  if (Bar != State::Shown)
    return;
  send(json::Object{{"kind", "end"}});
  Bar = State::None;
}

void ProgressBar::noteAnswer(const json::Value &Id, bool IsRefusal) {
  if (Bar != State::AskedFor || Id.getAsInteger() != QuestionId)
    return;
  Bar = IsRefusal ? State::Refused : State::Shown;
  if (IsRefusal)
    return;
  send(json::Object{
      {"kind", "begin"}, {"title", "bindcheck"}, {"message", Text}});
  if (HasEnded)
    end();
}

} // namespace bindcheck::tool::lsp
