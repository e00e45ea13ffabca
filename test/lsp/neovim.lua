-- Empties the declaration in A.cpp, takes the quick fix, and hovers over it.

local function wait_for_findings(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end))
end

local function ask(method, parameters)
  return vim.lsp.buf_request_sync(0, method, parameters, 60000)[1].result
end

local function drive()
  local client = vim.lsp.start_client({
    cmd = { vim.env.BINDCHECK, "--lsp" },
    root_dir = vim.fn.getcwd(),
  })
  vim.lsp.buf_attach_client(0, client)
  assert(vim.wait(60000, function() return #vim.lsp.get_active_clients() > 0 end))

  vim.cmd('normal! 4Gdi"')
  wait_for_findings(1)
  local finding = vim.diagnostic.get(0)[1]

  local where = vim.lsp.util.make_range_params()
  where.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask("textDocument/codeAction", where)[1].edit, "utf-16")
  wait_for_findings(0)

  vim.api.nvim_win_set_cursor(0, { 4, 45 })
  io.stdout:write(vim.fn.json_encode({
    finding = { finding.code, finding.lnum, finding.col },
    fixed = vim.fn.getline(4),
    hover = ask("textDocument/hover", vim.lsp.util.make_position_params()).contents.value,
  }))
end

local has_passed, failure = pcall(drive)
io.stderr:write(tostring(failure))
vim.cmd(has_passed and "quitall!" or "cquit")
