import { toJsonSchema } from '@valibot/to-json-schema';
import { settingsSchema } from '../../grader/lab/lab';

/** Checks that join two settings have no form in JSON Schema. labkit itself still makes them. */
export const LAB_SCHEMA = toJsonSchema(settingsSchema, { errorMode: 'ignore' });

if (require.main === module) {
  console.log(JSON.stringify(LAB_SCHEMA, null, 2));
}
