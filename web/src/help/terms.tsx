/** Words, each with what it means. */
export function Terms({ terms }: { terms: readonly (readonly [string, string])[] }) {
  return (
    <dl class="help-terms">
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
