#include "tool/lsp/Server.h"
#include "base/Wording.h"
#include "tool/base/Uri.h"
#include "tool/lsp/Checker.h"
#include "tool/lsp/Display.h"
#include "tool/lsp/ProgressBar.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr StringLiteral WatchedFiles =
    "**/{*.h,*.hpp,*.inl,*.cpp,*.cc,*.uproject,*.uplugin,*.uhtmanifest,"
    "*.target,.clang-tidy,compile_commands.json}";

/// Carries work from other threads to the server's.
class Inbox {
public:
  void post(unique_function<void()> Work) {
    const std::lock_guard Guard(Lock);
    Queue.push_back(std::move(Work));
    HasWork.notify_one();
  }

  /// Does the next work, if any comes by \p Deadline.
  void doNext(Clock::time_point Deadline) {
    std::unique_lock Guard(Lock);
    if (!HasWork.wait_until(Guard, Deadline, [&] { return !Queue.empty(); }))
      return;
    unique_function<void()> Work = std::move(Queue.front());
    Queue.pop_front();
    Guard.unlock();
    Work();
  }

private:
  std::mutex Lock;
  std::condition_variable HasWork;
  std::deque<unique_function<void()>> Queue;
};

class Server {
public:
  Server(const Request &Given, const std::string &Executable)
      : Given(Given), Executable(Executable) {}

  bool run() {
    // It may still wait for input when all else has ended.
    llvm::thread([this, Queue = Events] {
      MessageReader In;
      while (std::optional<Expected<json::Value>> Next = In.read())
        Queue->post([this, Message = std::move(*Next)]() mutable {
          if (Message)
            handle(*Message);
          else
            Out.refuse(nullptr, Refusal::ParseError,
                       toString(Message.takeError()));
        });
      Queue->post([this] { HasLeft = true; });
    }).detach();

    while (!HasLeft && !outs().has_error()) {
      Clock::time_point Deadline = Clock::now() + 24h;
      for (const Question &Asked : Waiting)
        Deadline = std::min(Deadline, Asked.Deadline);
      Events->doNext(Deadline);
      answerWhatCanBe();
    }
    outs().clear_error();
    return IsShutDown;
  }

private:
  /// It waits a while for the report of its document's present text.
  struct Question {
    json::Value Id;
    std::string RealPath;
    Clock::time_point Deadline;
    std::function<json::Value()> Answer;
  };

  void handle(const json::Value &Message) {
    const json::Object *Members = Message.getAsObject();
    const json::Value &Id = memberAt(Message, {"id"});
    const bool IsValidId = Id.getAsString() || Id.getAsInteger();
    if (Members && !Members->get("method") &&
        (Members->get("result") || Members->get("error")))
      return Progress.noteAnswer(Id, Members->get("error"));
    const std::optional<StringRef> Method =
        memberAt(Message, {"method"}).getAsString();
    if (!Method || memberAt(Message, {"jsonrpc"}) != "2.0" ||
        (Members->get("id") && !IsValidId))
      return Out.refuse(IsValidId ? Id : nullptr, Refusal::InvalidRequest,
                        "this is not a JSON-RPC 2.0 request");

    const json::Value &Parameters = memberAt(Message, {"params"});
    if (IsValidId) {
      if (Error Failure = handleRequest(*Method, Id, Parameters))
        Out.refuse(Id, Refusal::InvalidParams, toString(std::move(Failure)));
    } else if (*Method == "exit") {
      HasLeft = true;
    } else if (Error Failure = handleNotification(*Method, Parameters)) {
      Out.notify("window/logMessage",
                 json::Object{{"type", 1},
                              {"message", ("bindcheck: " + *Method + ": " +
                                           toString(std::move(Failure)))
                                              .str()}});
    }
  }

  Error handleRequest(StringRef Method, const json::Value &Id,
                      const json::Value &Parameters) {
    if (IsShutDown || (Method == "initialize" && Checks))
      Out.refuse(Id, Refusal::InvalidRequest,
                 IsShutDown ? "the server has been shut down"
                            : "the server has been initialized already");
    else if (Method == "initialize")
      return initialize(Id, Parameters);
    else if (!Checks)
      Out.refuse(Id, Refusal::ServerNotInitialized, "'initialize' comes first");
    else if (Method == "shutdown")
      shutDown(Id);
    else if (Method == "textDocument/hover")
      return hover(Id, Parameters);
    else if (Method == "textDocument/codeAction")
      return listQuickFixes(Id, Parameters);
    else
      Out.refuse(Id, Refusal::MethodNotFound,
                 "unknown method " + quote(Method));
    return Error::success();
  }

  Error handleNotification(StringRef Method, const json::Value &Parameters) {
    if (!Checks)
      return Error::success();
    if (Method == "initialized")
      askForFileEvents();
    else if (Method == "$/cancelRequest")
      refuseWaiting(Refusal::RequestCancelled, "it was cancelled",
                    [&](const Question &Asked) {
                      return Asked.Id == memberAt(Parameters, {"id"});
                    });
    else if (Method == "workspace/didChangeWatchedFiles")
      noteFileEvents(itemsAt(Parameters, {"changes"}));
    else if (Method.consume_front("textDocument/did"))
      return followDocument(Method, Parameters);
    return Error::success();
  }

  Error initialize(const json::Value &Id, const json::Value &Parameters) {
    if (!Parameters.getAsObject())
      return makeError("expected an object");
    Capabilities = memberAt(Parameters, {"capabilities"});
    std::vector<std::string> Folders;
    auto AddFolder = [&](const json::Value &Uri) {
      const auto Path = pathOfUri(Uri.getAsString().value_or(""));
      if (Path && !is_contained(Folders, *Path))
        Folders.push_back(*Path);
    };
    AddFolder(memberAt(Parameters, {"rootUri"}));
    for (const json::Value &Folder : itemsAt(Parameters, {"workspaceFolders"}))
      AddFolder(memberAt(Folder, {"uri"}));
    if (const auto Path = memberAt(Parameters, {"rootPath"}).getAsString();
        Path && Folders.empty())
      Folders.push_back(Path->str());
    for (std::string &Folder : Folders) {
      Folder = Files.absolutePath(Given.CurrentDirectory, Folder);
      Open.addFolder(Folder);
    }

    constexpr int SendsOnlyChanges = 2;
    Out.reply(Id,
              json::Object{
                  {"serverInfo", json::Object{{"name", "bindcheck"},
                                              {"version", BINDCHECK_VERSION}}},
                  {"capabilities",
                   json::Object{{"textDocumentSync",
                                 json::Object{{"openClose", true},
                                              {"change", SendsOnlyChanges},
                                              {"save", true}}},
                                {"hoverProvider", true},
                                {"codeActionProvider",
                                 json::Object{{"codeActionKinds",
                                               json::Array{"quickfix"}}}}}}});
    Checks.emplace(Given, std::move(Folders), Executable, listen());
    return Error::success();
  }

  Listener listen() {
    Listener Result;
    Result.OnReport = [this](Report Next) {
      Events->post([this, Next = std::move(Next)]() mutable {
        if (IsShutDown)
          return;
        Screen.show(std::move(Next));
        Progress.end();
      });
    };
    Result.OnProgress = [this](std::string Line) {
      Events->post([this, Line = std::move(Line)] {
        if (!IsShutDown && can({"window", "workDoneProgress"}))
          Progress.show(Line);
      });
    };
    return Result;
  }

  bool can(ArrayRef<StringRef> Capability) const {
    return memberAt(Capabilities, Capability) == true;
  }

  void shutDown(const json::Value &Id) {
    IsShutDown = true;
    Checks.reset();
    Progress.end();
    refuseWaiting(Refusal::RequestCancelled, "the server is shutting down",
                  [](const Question &) { return true; });
    Out.reply(Id, nullptr);
  }

  void askForFileEvents() {
    if (!can({"workspace", "didChangeWatchedFiles", "dynamicRegistration"}))
      return;
    json::Object Registration{
        {"id", "files"},
        {"method", "workspace/didChangeWatchedFiles"},
        {"registerOptions",
         json::Object{{"watchers", json::Array{json::Object{
                                       {"globPattern", WatchedFiles}}}}}}};
    Out.ask(
        "client/registerCapability",
        json::Object{{"registrations", json::Array{std::move(Registration)}}});
  }

  void noteFileEvents(ArrayRef<json::Value> Changes) {
    constexpr int ChangedContents = 2;
    // The editor's own text counts for an open file.
    auto IsNews = [&](const json::Value &Change) {
      const auto Path =
          pathOfUri(memberAt(Change, {"uri"}).getAsString().value_or(""));
      return Path && (memberAt(Change, {"type"}) != ChangedContents ||
                      !Open.atPath(Files.realPath(*Path)));
    };
    if (any_of(Changes, IsNews))
      Checks->noteChangeOnDisk();
  }

  static Expected<DocumentParameters> readParameters(const json::Value &Value) {
    DocumentParameters Result;
    json::Path::Root Trail("params");
    if (!fromJSON(Value, Result, Trail))
      return Trail.getError();
    return Result;
  }

  /// \p Event is "Open", "Change", "Save" or "Close".
  Error followDocument(StringRef Event, const json::Value &Value) {
    DocumentParameters Parameters;
    if (Error Failure = readParameters(Value).moveInto(Parameters))
      return Failure;
    const DocumentId &Id = Parameters.Document;
    Document *File = Open.find(Id.Uri);
    if (Event == "Save") {
      if (!File || !std::exchange(File->IsOnDisk, true) || Screen.hasFailed())
        Checks->noteChangeOnDisk();
      else
        Checks->setOpenFiles(Open.texts());
      return Error::success();
    }
    if (Event == "Open" ? !Id.Text : Event == "Change" && !Parameters.Changes)
      return makeError("the text is missing");
    refuseWaiting(Refusal::ContentModified, "the document has changed",
                  [&](const Question &Asked) {
                    return File && Asked.RealPath == File->RealPath;
                  });
    if ((Event == "Open" && Open.open(Id)) ||
        (Event == "Change" && Open.change(Id, *Parameters.Changes)) ||
        (Event == "Close" && Open.close(Id.Uri)))
      Checks->setOpenFiles(Open.texts());
    return Error::success();
  }

  std::string realPathOf(const DocumentId &Id) {
    const Document *File = Open.find(Id.Uri);
    return File ? File->RealPath
                : Files.realPath(pathOfUri(Id.Uri).value_or(""));
  }

  Error hover(const json::Value &Id, const json::Value &Value) {
    DocumentParameters Parameters;
    if (Error Failure = readParameters(Value).moveInto(Parameters))
      return Failure;
    if (!Parameters.At)
      return makeError("missing value at params.position");
    const std::string Path = realPathOf(Parameters.Document);
    const bool IsMarkdown = is_contained(
        itemsAt(Capabilities, {"textDocument", "hover", "contentFormat"}),
        "markdown");
    Waiting.push_back({Id, Path, Clock::now() + 10s,
                       [this, Path, At = *Parameters.At, IsMarkdown] {
                         return Screen.hover(Path, At, IsMarkdown);
                       }});
    return Error::success();
  }

  Error listQuickFixes(const json::Value &Id, const json::Value &Value) {
    DocumentParameters Parameters;
    if (Error Failure = readParameters(Value).moveInto(Parameters))
      return Failure;
    if (!Parameters.Where)
      return makeError("missing value at params.range");
    const ArrayRef<json::Value> Kinds = itemsAt(Value, {"context", "only"});
    if (!Kinds.empty() && !is_contained(Kinds, "quickfix")) {
      Out.reply(Id, json::Array());
      return Error::success();
    }
    // The editor holds back the actions of other servers meanwhile.
    const std::string Path = realPathOf(Parameters.Document);
    Waiting.push_back(
        {Id, Path, Clock::now() + 2s, [this, Path, Where = *Parameters.Where] {
           return Screen.quickFixes(Path, Where);
         }});
    return Error::success();
  }

  void answerWhatCanBe() {
    Waiting.remove_if([&](const Question &Asked) {
      if (!Screen.isCurrent(Asked.RealPath) && Clock::now() < Asked.Deadline)
        return false;
      Out.reply(Asked.Id, Asked.Answer());
      return true;
    });
  }

  void refuseWaiting(Refusal Code, StringRef Why,
                     function_ref<bool(const Question &)> IsMeant) {
    Waiting.remove_if([&](const Question &Asked) {
      if (!IsMeant(Asked))
        return false;
      Out.refuse(Asked.Id, Code, Why);
      return true;
    });
  }

  const Request &Given;
  const std::string &Executable;
  const Disk Files = Disk::real();
  const std::shared_ptr<Inbox> Events = std::make_shared<Inbox>();
  MessageWriter Out{outs()};
  Documents Open{Files};
  Display Screen{Out, Open};
  ProgressBar Progress{Out};
  json::Value Capabilities = nullptr;
  std::list<Question> Waiting;
  bool IsShutDown = false;
  bool HasLeft = false;
  /// There is one from `initialize` to `shutdown`.
  std::optional<Checker> Checks;
};

} // namespace

bool serve(const Request &Given, const std::string &Executable) {
  std::ignore = sys::ChangeStdoutToBinary();
  return Server(Given, Executable).run();
}

} // namespace bindcheck::tool::lsp
