import { toJsonSchema } from '@valibot/to-json-schema';
import { settingsSchema } from '../../grader/lab/lab';

/** Checks that join two settings have no form in JSON Schema. labkit itself still makes them. */
export const LAB_SCHEMA = `${JSON.stringify(toJsonSchema(settingsSchema, { errorMode: 'ignore' }), null, 2)}\n`;

if (require.main === module) {
  process.stdout.write(LAB_SCHEMA);
}
