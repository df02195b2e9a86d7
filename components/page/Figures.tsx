import type { ReactNode } from 'react';

interface Props {
  readonly headings: readonly string[];
  /** Each row is a heading, and then its figures. */
  readonly rows: readonly (readonly string[])[];
}

export const Figures = ({ headings, rows }: Props): ReactNode => (
  <table className="figures-table">
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name, ...figures]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {figures.map((figure, column) => (
            <td key={column}>{figure}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
