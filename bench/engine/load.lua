-- wrk's script. It sends a file's requests in turn, checks every answer, and keeps some whole for closer checks.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

local requests, mark, samples, kept_next = {}, nil, nil, 1

function init(args)
  for line in io.lines(args[1]) do
    local path, body = line:match("^([^\t]*)\t(.*)$")
    if body == "" then
      table.insert(requests, wrk.format("GET", path))
    else
      table.insert(requests, wrk.format("POST", path, { ["Content-Type"] = "application/json" }, body))
    end
  end
  mark, samples = args[2], io.open(args[3], "w")
  sent, answered, wrong = 0, 0, 0
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function response(status, _, body)
  answered = answered + 1
  local is_right = status == 200 and body:sub(1, #mark) == mark and body:sub(-2):find("}", 1, true)
  if not is_right then wrong = wrong + 1 end
  if answered >= kept_next or (wrong == 1 and not is_right) then
    kept_next = answered * 1.1
    samples:write((body:gsub("\n", "")), "\n")
    samples:flush()
  end
end

function done(summary, latency)
  local thread, errors = threads[1], summary.errors
  print(string.format(
    '{"count":%d,"sent":%d,"wrong":%d,"seconds":%f,"bytes":%.0f,"median":%f,"p99":%f,"driverMs":%f}',
    summary.requests, thread:get("sent"),
    thread:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration / 1e6, summary.bytes,
    latency:percentile(50) / 1000, latency:percentile(99) / 1000, os.clock() * 1000))
end
