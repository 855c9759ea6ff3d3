import { REPORTS, writeFile, type Preparation } from "../common/runner.ts";

/**
 * Ruby's runners write no report without a further gem, and projects replace what they print. So this listens in on
 * each, and writes JUnit. It loads no gem, since that would fix a version before Bundler has chosen one.
 */
const SOURCE = String.raw`
module CastleReporter
  # Once tests run, a Ruby that they start is theirs, and may fail tests on purpose.
  def self.start
    @out ||= File.open(File.join(__dir__, "ruby-#{Process.pid}.xml"), "ab").tap do |out|
      out.sync = true
      ENV["RUBYOPT"] = ENV["RUBYOPT"].to_s.sub("-rcastle_reporter", "").strip
    end
  end

  def self.escape(text)
    text.to_s.b.gsub(/[<>&"\0]/n) { |char| "&##{char.ord};" }
  end

  def self.record(group, name, file, skipped, failure)
    name = name.to_s.b.gsub(/0x\h{8,}/n, "")
    outcome = failure ? "<failure>#{escape(failure)}</failure>" : skipped ? "<skipped/>" : ""
    start.write(%(<testcase classname="#{escape(group)}" name="#{escape(name)}" file="#{escape(file)}">#{outcome}</testcase>\n))
  end

  module ForMinitest
    def start(*)
      CastleReporter.start
      super
    end

    def record(result)
      super
      group = result.respond_to?(:klass) ? result.klass : result.class.name
      file = result.source_location.first if result.respond_to?(:source_location)
      failure = result.to_s unless result.passed? || result.skipped?
      # A spec's number changes when another is put before it.
      CastleReporter.record(group, result.name.sub(/\Atest_\d{4}_/, ""), file, result.skipped?, failure)
    end
  end

  module ForTestUnit
    def run(result, *, **)
      CastleReporter.start
      known = result.faults.size
      super
    ensure
      faults = result.faults.drop(known)
      failure = faults.find { |fault| %w[Failure Error].include?(fault.label) }&.long_display
      skipped = faults.any? { |fault| %w[Omission Pending].include?(fault.label) }
      file, = Kernel.instance_method(:method).bind(self).call(method_name).source_location
      CastleReporter.record(self.class.name, name.delete_suffix("(#{self.class.name})"), file, skipped, failure)
    end
  end

  module ForRSpec
    def start(*)
      CastleReporter.start
      super
    end

    def example_finished(example)
      super
      result = example.execution_result
      failure = "#{result.exception.class}: #{result.exception.message}\n#{example.location}" if result.status == :failed
      name = example.full_description.sub(/example at \S+\z/, "example")
      CastleReporter.record(nil, name, example.metadata[:rerun_file_path], result.status == :pending, failure)
    end
  end

  listeners = {
    "Minitest::CompositeReporter" => ForMinitest,
    "Test::Unit::TestCase" => ForTestUnit,
    "RSpec::Core::Reporter" => ForRSpec
  }
  name_of = Module.instance_method(:name)
  listen = lambda do |klass|
    name = name_of.bind(klass).call
    # A file may open the class only to nest something in it.
    klass.prepend(listeners.delete(name)) if listeners.key?(name) && klass.instance_methods(false).size > 2
  end
  # Ruby loads what its command line requires before what RUBYOPT does.
  ObjectSpace.each_object(Class, &listen)
  TracePoint.new(:end) { |point| listen.call(point.self) }.enable
end`;

/** Through variables, so that it reaches a runner behind rake, make or a script. */
export const reporter: Preparation = {
  before: `${writeFile(`${REPORTS}/castle_reporter.rb`, SOURCE)}
export RUBYLIB="${REPORTS}\${RUBYLIB:+:$RUBYLIB}" RUBYOPT="$RUBYOPT -rcastle_reporter"`,
};
